# conda env create -f environment.yml && conda activate adaboost-teach
name: adaboost-teach
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - ipywidgets>=8.1.5
  - jinja2>=3.1.4
  - jupyterlab>=4.4,<5
  - markdown-it-py>=3
  - matplotlib-base>=3.11
  - mdit-py-plugins>=0.4.2
  - nbclient>=0.10
  - nbformat>=5.10.4
  - numpy>=2.1
  - pandas>=2.2.3
  - pillow>=11
  - pygments>=2.18
  - scikit-learn>=1.9
  - scipy>=1.15
  - tqdm>=4.67
  # for the tests
  - babel>=2.16
  - hatchling>=1.27
  - hypothesis>=6.130
  - jupytext>=1.17
  - nbval>=0.11
  - openpyxl>=3.1.5
  - pytest>=8.3
  - pytest-xdist>=3.6
  - pip
  - pip:
      - chardet>=7.8
      - jupyterlab-language-pack-zh-CN>=4.4
      - math-core>=0.9
      - playwright>=1.50
      - python-calamine>=0.12
      - --editable .

import ast
import shutil
import tomllib
import zipfile
from importlib.util import resolve_name
from pathlib import Path

import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder

from adaboost_teach.cli import main

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "adaboost_teach"
LAYERS = [
    {"language"},
    {"output", "words", "keyboard", "version", "scripts"},
    {"document", "settings", "losses", "voting", "course"},
    {"boosting"},
    {"learners", "datasets"},
    {"bagging", "inputs", "stagewise"},
    {"training", "tables"},
    {"estimators", "hand"},
    {"views", "exercises"},
    {"charts", "worksheets", "classroom"},
    {"study"},
    {"labs", "site", "speech"},
    {"cli"},
    {"__main__", "__init__"},
]


def test_the_wheel_holds_lessons_data_and_player_and_nothing_stray(tmp_path):
    copy = tmp_path / "project"
    for name in ("adaboost_teach", "notebooks"):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    for stray in ("notebooks/.ipynb_checkpoints/01_x.ipynb", "notebooks/Untitled.ipynb"):
        (copy / stray).parent.mkdir(exist_ok=True)
        (copy / stray).touch()
    wheel = next(WheelBuilder(str(copy)).build(directory=str(tmp_path), versions=["standard"]))
    names = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    # JupyterLab finds the extension in the environment's share folder.
    shared = {name for name in names if ".data/data/share/jupyter/labextensions/" in name}
    assert any(name.endswith("/labextensions/adaboost-teach/modules/entry.js") for name in shared)

    stems = [path.stem for path in ROOT.glob("notebooks/source/*.py")]
    lessons = {f"adaboost_teach/lessons/{at}{stem}.ipynb" for at in ("", "zh/") for stem in stems}
    kinds = {
        ".py",
        ".typed",
        ".js",
        ".css",
        ".html",
        ".gz",
        ".csv",
        ".json",
        ".npz",
        ".woff",
        ".txt",
        ".mo",
    }
    files = {p.relative_to(ROOT).as_posix() for p in PACKAGE.rglob("*") if p.suffix in kinds}
    assert names - shared == lessons | files
    assert "adaboost_teach/views/player/player.js" in names
    assert sum(name.endswith(".csv.gz") for name in names) == 5


def test_conda_and_pip_ask_for_the_same_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["project"]["dependencies"] + project["dependency-groups"]["test"]
    *conda, pip = yaml.safe_load((ROOT / "environment.yml").read_bytes())["dependencies"]
    listed = {name.replace("-base", "") for name in conda + pip["pip"]}
    assert set(wanted) <= listed


def imported(code, package):
    """The package's own top-level modules that this code imports, relatively or by full name."""
    for node in ast.walk(ast.parse(code)):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        yield from (name.split(".")[1] for name in names if name.startswith("adaboost_teach."))


@pytest.mark.parametrize(
    "code",
    [
        "from ..cli import main",
        "from .. import cli",
        "import adaboost_teach.cli.lab",
        "from adaboost_teach import cli",
        "def late():\n    from adaboost_teach.cli.lab import run",
    ],
)
def test_every_way_to_import_is_seen(code):
    assert list(imported(code, "adaboost_teach.views")) == ["cli"]


def test_imports_point_one_way():
    layer = {name: height for height, names in enumerate(LAYERS) for name in names}
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for target in set(imported(path.read_bytes(), ".".join(parts[:-1]))) - {parts[1]}:
            assert layer[target] < layer[parts[1]], f"{path.name} imports {target}"


def test_the_command_and_the_citation_give_the_same_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    cited = yaml.safe_load((ROOT / "CITATION.cff").read_bytes())["version"]
    assert capsys.readouterr().out == f"adaboost-teach {cited}\n"

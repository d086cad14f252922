# %% [markdown]
# # Glossary · 术语表
#
# The course's terms in alphabetical order. Each lesson number is a link to the section that explains the term.
#
# The Chinese follows Li Hang's *Statistical Learning Methods* (李航《统计学习方法》). 周 marks the word in Zhou Zhihua's *Machine Learning* (周志华《机器学习》), where it differs or Li Hang has none. A dagger (†) marks a translation that is not taken from either book. The word that the Chinese edition uses comes first, and where that is not Li Hang's, 李 marks his.
#
# Two things are often both called a weight. Here a *point* has a **weight** $w$ (权值), and a *learner* has a **coefficient** $\alpha$ (系数).
#
# See also the [formula sheet](formulas.ipynb) and the [start page](00_start_here.ipynb).

# %% [markdown]
# ## 0/1 loss … AdaBoost.M1
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **0/1 loss** | 0/1 损失函数（李：0-1 损失函数） | 1 for a mistake, and 0 otherwise. | [6](06_why_it_works.ipynb#What-should-we-minimise?) |
# | **absolute loss** | 绝对损失函数 | $\lvert y - f \rvert$. | [11](11_gradient_boosting.ipynb#The-pseudo-residual) |
# | **accuracy** | 准确率（周：精度） | The share of answers that are right. | [3](03_build_it.ipynb#The-everyday-way:-fit,-predict,-score) |
# | **AdaBoost** | AdaBoost 算法 | Adaptive boosting: it reweights until the newest learner's mistakes hold half of the weight. | [1](01_ten_points.ipynb#Summary) |
# | **AdaBoost.M1** | AdaBoost.M1 | The two-class $\alpha$ used for any number of classes, so it needs $e < 1/2$. | [17](17_the_family.ipynb#The-other-names) |

# %% [markdown]
# ## AdaBoost.M2 … additive model
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **AdaBoost.M2** | AdaBoost.M2 | It has a weight for each pair of a point and a wrong class. | [17](17_the_family.ipynb#The-other-names) |
# | **AdaBoost.MH** | AdaBoost.MH | It asks yes or no for each class, so a point may have several labels. | [17](17_the_family.ipynb#The-other-names) |
# | **AdaBoost.R2** | AdaBoost.R2 | AdaBoost for numbers, with losses from 0 to 1 and a weighted median. | [10](10_regression.ipynb#How-wrong-is-each-point?) |
# | **adaptive** | 适应性 | Fitting each coefficient to the measured error, with no edge given in advance. | [6](06_why_it_works.ipynb#Where-it-came-from) |
# | **additive in the features** | 对特征可加† | Being a sum of functions of one feature each. | [4](04_boundaries.ipynb#What-a-sum-of-stumps-can-be) |
# | **additive model** | 加法模型（周：加性模型） | A sum of simple learners, each times a coefficient. | [6](06_why_it_works.ipynb#What-should-we-minimise?) |

# %% [markdown]
# ## AUC … baseline
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **AUC** | 周：ROC 曲线下的面积 | The area under the curve: how often a positive scores above a negative, with ties as halves. | [12](12_diagnosis.ipynb#The-area-under-the-curve) |
# | **average answer** $\bar G$ | 周：期望预测 | The mean answer of models fitted to different training sets. | [5](05_ensembles.ipynb#Measuring-them) |
# | **bagging** | 周：Bagging；装袋法† | An equal vote of learners, each trained on a bootstrap sample. | [5](05_ensembles.ipynb#Bagging) |
# | **balanced accuracy** | 平衡准确率† | The share of each class that is recognised, averaged over the classes. | [16](16_your_data.ipynb#An-honest-result) |
# | **base learner** $G_m$ | 基本分类器（周：基学习器） | One member of an ensemble, or the method that finds it. | [1](01_ten_points.ipynb#The-problem) |
# | **baseline** | 基线† | The result of an answer that ignores the features. | [10](10_regression.ipynb#The-strength-of-concrete) |

# %% [markdown]
# ## bias … Brier score
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **bias** | 周：偏差 | Being wrong in the same way whatever the training set. | [5](05_ensembles.ipynb#Two-ways-to-be-wrong) |
# | **bit** | 比特 | The unit of entropy: the answer to one evenly balanced yes-or-no question. | [13](13_mushrooms.ipynb#Entropy-measures-doubt) |
# | **boosting** | 提升方法（周：Boosting） | Training learners in turn, each to fix the mistakes of those before. | [5](05_ensembles.ipynb#Boosting) |
# | **boosting tree** | 提升树 | A sum of trees, built one at a time. For regression, each fits the residuals. | [11](11_gradient_boosting.ipynb#The-boosting-tree) |
# | **bootstrap** | 周：自助采样、自助法 | Drawing $N$ points at random from $N$, putting each back. | [5](05_ensembles.ipynb#Bagging) |
# | **Brier score** | Brier 分数† | The mean squared gap between the probability and the label, taken as 0 or 1. | [17](17_the_family.ipynb#A-repair) |

# %% [markdown]
# ## brute force … classifier
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **brute force** | 穷举† | Listing every candidate, and measuring each. | [2](02_stumps.ipynb#First-attempt:-try-everything) |
# | **calibration** | 概率校准† | A model is calibrated if about 80% of the points given $p = 0.8$ are $+1$, and so on. | [17](17_the_family.ipynb#Calibration) |
# | **cascade** | 级联† | A row of classifiers, any of which may reject a case. | [14](14_faces.ipynb#A-row-of-stages) |
# | **category** | 类别取值† | A value with no order, such as a smell. | [13](13_mushrooms.ipynb#Eight-mushrooms) |
# | **class imbalance** | 周：类别不平衡 | One class being much rarer than another. | [8](08_when_it_fails.ipynb#When-one-class-is-rare) |
# | **classifier** | 分类器 | A rule that gives a label from a point's features. | [1](01_ten_points.ipynb#The-problem) |

# %% [markdown]
# ## coefficient … correlation
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **coefficient** $\alpha$ | 系数（周：分类器权重） | How much a learner's vote counts. The function `say` computes it. | [1](01_ten_points.ipynb#Give-it-a-coefficient) |
# | **confusion matrix** | 周：混淆矩阵 | Counts of true class against predicted class. | [9](09_many_classes.ipynb#Rough-trees-on-weighted-samples) |
# | **constant vote** | 常数分类器† | A stump that gives every point the same answer. | [2](02_stumps.ipynb#First-attempt:-try-everything) |
# | **convex** | 凸 | Bending upwards everywhere. | [6](06_why_it_works.ipynb#Step-3:-the-best-coefficient) |
# | **coordinate descent** | 周：坐标下降法 | Lowering a loss by changing one number at a time. | [6](06_why_it_works.ipynb#Coordinate-descent) |
# | **correlation** $\rho$ | 周：相关系数 | How alike two members are: 0 if independent, and 1 for copies. | [5](05_ensembles.ipynb#Random-forests) |

# %% [markdown]
# ## cross-fitting … decision threshold
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **cross-fitting** | 交叉拟合† | Computing each row's encoding from other rows only. | [16](16_your_data.ipynb#An-honest-result) |
# | **cross-validation** | 交叉验证 | Holding out each part of the data in turn. | [5](05_ensembles.ipynb#Stacking) |
# | **cumulative distribution** | 累积分布† | For each value, the share of points at or below it. | [7](07_margins.ipynb#What-went-on-improving) |
# | **decision boundary** | 决策边界†（周：分类边界） | Where a classifier's answer changes. | [4](04_boundaries.ipynb#Three-cuts,-six-boxes) |
# | **decision stump** | 决策树桩 | A rule with one question. Stump, for short. | [1](01_ten_points.ipynb#The-problem) |
# | **decision threshold** | 周：分类阈值 | The score above which a case is called positive. | [12](12_diagnosis.ipynb#Move-the-threshold) |

# %% [markdown]
# ## decision tree … ensemble
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **decision tree** | 决策树 | Questions within questions, ending in answers. | [4](04_boundaries.ipynb#Asking-a-second-question) |
# | **depth** | 深度 | The most questions on any path through a tree. | [4](04_boundaries.ipynb#Asking-a-second-question) |
# | **discrete AdaBoost** | 离散 AdaBoost† | The original, in which a learner adds $\pm\alpha$. | [11](11_gradient_boosting.ipynb#Real-AdaBoost) |
# | **early stopping** | 周：早停 | Keeping only the rounds up to the lowest validation error. | [8](08_when_it_fails.ipynb#Stopping-in-time) |
# | **edge** $\gamma$ | 优势† | How far a learner beats a coin: $1/2 - e$. | [6](06_why_it_works.ipynb#How-fast?) |
# | **ensemble** | 集成分类器†（周：集成） | Several learners that vote together. | [1](01_ten_points.ipynb#Reweight-the-points) |

# %% [markdown]
# ## entropy … false positive
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **entropy** $H$ | 熵（周：信息熵） | The doubt about a group's label, in bits. | [13](13_mushrooms.ipynb#Entropy-measures-doubt) |
# | **error** $e$ | 分类误差率（周：错误率） | The total weight of the points that a learner gets wrong. | [1](01_ten_points.ipynb#Find-the-best-stump) |
# | **estimator** | 估计器† | In scikit-learn, an object with `fit` and `predict`. | [3](03_build_it.ipynb#The-everyday-way:-fit,-predict,-score) |
# | **exponential loss** | 指数损失函数 | $\exp(-y \, f(x))$, whose mean AdaBoost lowers. | [6](06_why_it_works.ipynb#What-should-we-minimise?) |
# | **false negative** | 周：假反例 | A positive case that is called negative (FN): a miss. | [12](12_diagnosis.ipynb#Two-kinds-of-mistake) |
# | **false positive** | 周：假正例 | A negative case that is called positive (FP): a false alarm. | [12](12_diagnosis.ipynb#Two-kinds-of-mistake) |

# %% [markdown]
# ## false positive rate … forward stagewise fitting
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **false positive rate** | 周：假正例率 | The share of the negatives that are called positive. | [12](12_diagnosis.ipynb#Two-kinds-of-mistake) |
# | **feature** | 特征（周：属性） | One measurement of a point: a column of the table. | [1](01_ten_points.ipynb#A-first-look-at-the-plane) |
# | **feature selection** | 特征选择 | Picking the few features worth using. | [14](14_faces.ipynb#Idea-2:-boosting-chooses-the-features) |
# | **final classifier** $G$ | 最终分类器 | The sign of the score after the last round. | [1](01_ten_points.ipynb#The-final-classifier) |
# | **fold** | 折 | One of the parts in cross-validation. | [16](16_your_data.ipynb#1.-Score-on-the-training-rows) |
# | **forward stagewise fitting** | 前向分步算法 | Adding one term at a time, and never revising a term. | [6](06_why_it_works.ipynb#One-stump-at-a-time) |

# %% [markdown]
# ## full tree … Gentle AdaBoost
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **full tree** | 完全生长的树† | A tree that asks until every training point is right. | [5](05_ensembles.ipynb#Two-ways-to-be-wrong) |
# | **GBDT** | 梯度提升决策树† | Gradient boosting with decision trees. | [11](11_gradient_boosting.ipynb#The-pseudo-residual) |
# | **generalisation** | 泛化 | Doing well on points that were not used in training. | [4](04_boundaries.ipynb#Is-it-any-good?) |
# | **generalisation error** | 泛化误差 | The chance of a mistake on a new point from the same source. | [4](04_boundaries.ipynb#Is-it-any-good?) |
# | **generator** | 生成器† | A Python function that hands over its results one at a time. | [3](03_build_it.ipynb#Read-the-package's-loop) |
# | **Gentle AdaBoost** | Gentle AdaBoost | AdaBoost in which each leaf adds the weighted mean of its labels. | [17](17_the_family.ipynb#Gentle-AdaBoost) |

# %% [markdown]
# ## Gini impurity … hard negative
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **Gini impurity** | 基尼指数（周：基尼值） | The error of answering at random with a group's class shares. | [2](02_stumps.ipynb#Error-or-Gini?) |
# | **gradient boosting** | 梯度提升 | Fitting each learner to the pseudo-residuals. | [11](11_gradient_boosting.ipynb#The-pseudo-residual) |
# | **grid** | 网格† | A few evenly spaced thresholds for each feature. | [2](02_stumps.ipynb#Second-attempt:-try-fewer) |
# | **group** | 分组† | Rows that belong together, and must stay on one side of a split. | [16](16_your_data.ipynb#3.-Put-one-patient-on-both-sides) |
# | **Haar feature** | Haar 特征† | The difference between pixel sums in neighbouring boxes. | [14](14_faces.ipynb#The-pictures) |
# | **hard negative** | 难负例† | A negative case that the model so far calls positive. | [14](14_faces.ipynb#A-row-of-stages) |

# %% [markdown]
# ## hard-negative mining … imputing
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **hard-negative mining** | 难负例挖掘† | Collecting a model's false alarms, to train on them. | [14](14_faces.ipynb#A-row-of-stages) |
# | **held-out rows** | 留出样本† | Rows that a model is scored on, and was not trained on. | [16](16_your_data.ipynb#1.-Score-on-the-training-rows) |
# | **ID3** | ID3 算法 | Growing a tree by the greatest information gain. | [13](13_mushrooms.ipynb#From-one-question-to-a-tree) |
# | **identifier** | 标识列† | A column that only names a row or a person. | [16](16_your_data.ipynb#3.-Put-one-patient-on-both-sides) |
# | **importance** | 特征重要性† | A feature's share of all the coefficients. | [12](12_diagnosis.ipynb#Which-measurements-matter?) |
# | **imputing** | 缺失值填补† | Filling in missing values. | [12](12_diagnosis.ipynb#Fill-the-holes) |

# %% [markdown]
# ## independent … label
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **independent** | 相互独立 | Of two voters: one's mistakes tell nothing about the other's. | [5](05_ensembles.ipynb#Why-votes-help) |
# | **information gain** | 信息增益 | The entropy that a question removes. | [13](13_mushrooms.ipynb#What-a-question-is-worth) |
# | **integral image** | 积分图† | Running sums that give any box's total in four look-ups. | [14](14_faces.ipynb#Idea-1:-the-integral-image) |
# | **interaction** | 交互作用† | One feature's effect depending on the value of another. | [4](04_boundaries.ipynb#Four-points-that-stumps-cannot-learn) |
# | **invariant** | 不变量† | A fact that holds on any data if the program is right. | [15](15_find_the_bug.ipynb#What-healthy-looks-like) |
# | **label** $y$ | 类标记（周：标记） | The recorded answer for a point. | [1](01_ten_points.ipynb#The-problem) |

# %% [markdown]
# ## label noise … linear loss
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **label noise** | 标记噪声† | Labels that are wrong at random. | [8](08_when_it_fails.ipynb#Label-noise) |
# | **leaf** | 叶结点 | The end of a path through a tree, which gives the answer. | [4](04_boundaries.ipynb#Asking-a-second-question) |
# | **leak** | 数据泄漏† | Information that helps a model in its test, but that you will not have when predicting. | [16](16_your_data.ipynb#1.-Score-on-the-training-rows) |
# | **learning rate** $\nu$ | 学习率 | The factor that scales every round's step. | [8](08_when_it_fails.ipynb#Smaller-steps) |
# | **LightGBM** | LightGBM | A library for GBDT that splits only between bins of about equal counts. | [11](11_gradient_boosting.ipynb#XGBoost-and-LightGBM) |
# | **linear loss** | 线性损失† | In AdaBoost.R2, a point's miss divided by the largest miss. | [10](10_regression.ipynb#How-wrong-is-each-point?) |

# %% [markdown]
# ## log-odds … margin
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **log-odds** | 对数几率 | The logarithm of the odds. The score estimates half of it. | [6](06_why_it_works.ipynb#Scores-as-probabilities) |
# | **logistic loss** | 逻辑斯谛损失（周：对率损失） | $\ln(1 + \exp(-2 y f))$. | [11](11_gradient_boosting.ipynb#The-pseudo-residual) |
# | **logistic regression** | 逻辑斯谛回归（周：对数几率回归） | A weighted sum of features, fitted with the logistic loss. | [5](05_ensembles.ipynb#Stacking) |
# | **LogitBoost** | LogitBoost | Boosting by Newton steps on the logistic loss. | [17](17_the_family.ipynb#LogitBoost) |
# | **loss** | 损失函数 | A number for how bad a prediction is. | [6](06_why_it_works.ipynb#What-should-we-minimise?) |
# | **margin** | 间隔 | The true class's lead over its strongest rival, as a share of all the coefficients. | [7](07_margins.ipynb#Winning,-and-winning-easily) |

# %% [markdown]
# ## margin bound … negative gradient
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **margin bound** | 间隔界† | An upper bound on the generalisation error, from the margins and not the rounds. | [7](07_margins.ipynb#The-bound-that-does-not) |
# | **mean absolute error** | 平均绝对误差† | The mean size of the residuals. | [10](10_regression.ipynb#The-weighted-median) |
# | **median** | 中位数† | The middle value, in sorted order. | [10](10_regression.ipynb#The-weighted-median) |
# | **minimax theorem** | 极小极大定理† | Here: the best smallest margin is twice the best edge under the hardest weights. | [7](07_margins.ipynb#Edge-and-margin:-one-game) |
# | **nearest neighbours** | k 近邻法 | Answering with the majority label of the closest training points. | [5](05_ensembles.ipynb#Stacking) |
# | **negative gradient** | 负梯度 | How fast each point's loss falls as its score rises. | [11](11_gradient_boosting.ipynb#The-pseudo-residual) |

# %% [markdown]
# ## Newton step … out-of-bag error
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **Newton step** | 牛顿法的一步 | Going to the lowest point of a parabola with the loss's slope and curvature. | [11](11_gradient_boosting.ipynb#XGBoost-and-LightGBM) |
# | **normaliser** $Z$ | 规范化因子 | The sum of the multiplied weights. | [1](01_ten_points.ipynb#Reweight-the-points) |
# | **normalising** | 规范化 | Dividing the weights by their sum, so that they sum to 1. | [1](01_ten_points.ipynb#Reweight-the-points) |
# | **odds** | 几率 | $p / (1 - p)$, for a probability $p$. | [1](01_ten_points.ipynb#Give-it-a-coefficient) |
# | **one-hot encoding** | 独热编码† | A column of 0s and 1s for each category. | [13](13_mushrooms.ipynb#Bagging-against-boosting) |
# | **out-of-bag error** | 周：包外估计 | Bagging's error when only learners that never saw a point vote on it. | [5](05_ensembles.ipynb#Bagging) |

# %% [markdown]
# ## outlier … pipeline
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **outlier** | 周：离群点（李：特异点） | A point far from the others of its class. | [8](08_when_it_fails.ipynb#One-wrong-label) |
# | **overconfident** | 过度自信† | Giving probabilities too near 0 and 1. | [17](17_the_family.ipynb#The-reliability-diagram) |
# | **overfitting** | 过拟合 | Learning the accidents of the training set, at a cost on new points. | [4](04_boundaries.ipynb#Is-it-any-good?) |
# | **paired comparison** | 配对比较† | Comparing two methods by their paired differences. | [12](12_diagnosis.ipynb#Where-the-noise-comes-from) |
# | **paired difference** | 配对差值† | One method's result less another's, on the same split. | [3](03_build_it.ipynb#Which-stump-is-better?) |
# | **pipeline** | 流水线† | Preparation and model joined, so that both learn from the training rows alone. | [16](16_your_data.ipynb#An-honest-result) |

# %% [markdown]
# ## Platt scaling … random forest
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **Platt scaling** | Platt 缩放† | Calibrating by logistic regression on the score, with points not used in training. | [17](17_the_family.ipynb#A-repair) |
# | **positive** | 正类（周：正例） | The class that we are looking for. | [12](12_diagnosis.ipynb#Two-kinds-of-mistake) |
# | **precision** | 精确率（周：查准率） | The share of the cases called positive that are positive. | [12](12_diagnosis.ipynb#Two-kinds-of-mistake) |
# | **pseudo-residual** | 伪残差† | One point's entry in the negative gradient. | [11](11_gradient_boosting.ipynb#The-pseudo-residual) |
# | **pure** | 纯† | Of a group: holding only one class. | [13](13_mushrooms.ipynb#Entropy-measures-doubt) |
# | **random forest** | 周：随机森林 | Bagged trees that choose each question among random features. | [5](05_ensembles.ipynb#Random-forests) |

# %% [markdown]
# ## random walk … regression stump
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **random walk** | 随机游走 | A series that takes a random step from its last value. | [16](16_your_data.ipynb#5.-Train-on-the-future) |
# | **rank** | 名次† | A value's place among a feature's distinct values, from 0. | [2](02_stumps.ipynb#The-package's-search) |
# | **Real AdaBoost** | 实值 AdaBoost† | AdaBoost in which each leaf adds a real number of its own. | [11](11_gradient_boosting.ipynb#Real-AdaBoost) |
# | **recall** | 召回率（周：查全率） | The share of the positives that are found, or true positive rate. | [12](12_diagnosis.ipynb#Two-kinds-of-mistake) |
# | **regression** | 回归 | Predicting a number. | [10](10_regression.ipynb#A-stump-for-numbers) |
# | **regression stump** | 回归树桩† | A stump that answers with the weighted mean on each side. | [10](10_regression.ipynb#A-stump-for-numbers) |

# %% [markdown]
# ## regression tree … reweighting
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **regression tree** | 回归树 | A tree whose leaves answer with numbers. | [10](10_regression.ipynb#Watch-it-happen) |
# | **regularisation** | 正则化 | Anything that holds a model back from fitting its training set too closely. | [8](08_when_it_fails.ipynb#Smaller-steps) |
# | **reliability diagram** | 可靠性图† | The share of points that are $+1$, plotted against the probability that they were given. | [17](17_the_family.ipynb#The-reliability-diagram) |
# | **resampling** | 周：重采样法 | Handing a learner a sample drawn by the weights. | [5](05_ensembles.ipynb#Reweighting-or-resampling) |
# | **residual** | 残差 | The true value less the predicted one. | [10](10_regression.ipynb#A-stump-for-numbers) |
# | **reweighting** | 更新权值（周：重赋权法） | Making the mistakes heavier; also, handing a learner the weights themselves. | [5](05_ensembles.ipynb#Reweighting-or-resampling) |

# %% [markdown]
# ## ROC curve … SAMME
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **ROC curve** | 周：ROC 曲线 | Recall against false positive rate, at every threshold. | [12](12_diagnosis.ipynb#Move-the-threshold) |
# | **role** | 列的角色† | What a column is used as: target, feature, group, time or nothing. | [16](16_your_data.ipynb#An-honest-result) |
# | **root** | 根结点 | A tree's first question. | [13](13_mushrooms.ipynb#From-one-question-to-a-tree) |
# | **round** $m$ | 轮 | One turn of choosing a learner, giving it a coefficient and reweighting. | [1](01_ten_points.ipynb#Find-the-best-stump) |
# | **running sum** | 前缀和† | The total so far, at each place in a list. | [2](02_stumps.ipynb#Third-attempt:-sort,-then-keep-a-running-sum) |
# | **SAMME** | SAMME | AdaBoost for $K$ classes, with one extra term in $\alpha$. | [9](09_many_classes.ipynb#For-any-e-and-K) |

# %% [markdown]
# ## SAMME.R … stacking
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **SAMME.R** | SAMME.R | Real AdaBoost for $K$ classes. | [17](17_the_family.ipynb#The-other-names) |
# | **score** $f$ | 得分†（李：基本分类器的线性组合） | The sum of the learners' votes, each times its coefficient. | [1](01_ten_points.ipynb#Reweight-the-points) |
# | **shrinkage** | 收缩† | Multiplying every round's step by a learning rate below 1. | [8](08_when_it_fails.ipynb#Smaller-steps) |
# | **smoothing** | 平滑 | Adding a small number to both class weights, so that a leaf's value is finite. | [17](17_the_family.ipynb#Smoothing) |
# | **squared loss** | 平方损失函数 | $(y - f)^2$, often halved. | [11](11_gradient_boosting.ipynb#Fitting-what-is-left-over) |
# | **stacking** | 周：Stacking；堆叠法† | Training one model to combine the answers of others. | [5](05_ensembles.ipynb#Stacking) |

# %% [markdown]
# ## stage … target
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **stage** | 级† | One small ensemble in a cascade. | [14](14_faces.ipynb#One-cheap-stage) |
# | **standard error** | 标准误† | The standard deviation of a measured result, from one test set to another. | [12](12_diagnosis.ipynb#Where-the-noise-comes-from) |
# | **strong learner** | 强分类器（周：强学习器） | An accurate classifier, such as boosting makes from weak ones. | [1](01_ten_points.ipynb#The-final-classifier) |
# | **subsampling** | 子采样† | Showing each tree a random part of the rows, drawn without replacement. | [11](11_gradient_boosting.ipynb#Subsampling,-and-noisy-labels) |
# | **surrogate loss** | 代理损失函数（周：替代损失） | A loss that is minimised in place of the 0/1 loss. | [6](06_why_it_works.ipynb#What-should-we-minimise?) |
# | **target** | 目标变量† | The column to predict. | [16](16_your_data.ipynb#Look-at-the-file-first) |

# %% [markdown]
# ## target encoding … training error
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **target encoding** | 目标编码† | Replacing each category by the mean target of its rows. | [16](16_your_data.ipynb#An-honest-result) |
# | **test error** | 测试误差 | The share of mistakes on the test set. | [4](04_boundaries.ipynb#Is-it-any-good?) |
# | **test set** | 测试集 | Points kept aside to judge the finished model. | [3](03_build_it.ipynb#The-everyday-way:-fit,-predict,-score) |
# | **threshold** | 阈值 | The value at which a stump changes its answer. | [1](01_ten_points.ipynb#The-problem) |
# | **tolerance** | 容差† | A gap so small that two numbers count as equal. | [2](02_stumps.ipynb#Ties,-and-why-rounding-breaks-them) |
# | **training error** | 训练误差（周：也称经验误差） | The share of mistakes on the training set. | [4](04_boundaries.ipynb#Is-it-any-good?) |

# %% [markdown]
# ## training set … variance
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **training set** | 训练集 | The points that a model learns from. | [3](03_build_it.ipynb#The-everyday-way:-fit,-predict,-score) |
# | **true negative** | 周：真反例 | A negative case that is called negative (TN). | [12](12_diagnosis.ipynb#Two-kinds-of-mistake) |
# | **true positive** | 周：真正例 | A positive case that is called positive (TP). | [12](12_diagnosis.ipynb#Two-kinds-of-mistake) |
# | **upper bound** | 上界 | A number that a quantity cannot exceed. | [6](06_why_it_works.ipynb#An-upper-bound-on-the-training-error) |
# | **validation set** | 验证集 | Points kept aside to choose settings. | [8](08_when_it_fails.ipynb#Stopping-in-time) |
# | **variance** | 周：方差 | Changing with the accidents of the training set. | [5](05_ensembles.ipynb#Two-ways-to-be-wrong) |

# %% [markdown]
# ## VC bound … weight
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **VC bound** | 基于 VC 维的泛化误差界† | An upper bound on the generalisation error that grows with the rounds. | [7](07_margins.ipynb#The-bound-that-grows-with-M) |
# | **VC dimension** $d$ | 周：VC 维 | The most points that a learner can label in every possible way. | [7](07_margins.ipynb#Why-a-wide-margin-should-help) |
# | **visit** | 访问† | Lesson 2's unit of work: one look at one point. | [2](02_stumps.ipynb#What-it-costs) |
# | **weak learner** | 弱分类器、弱学习算法（周：弱学习器） | A method whose rules need only beat chance, or one such rule. | [1](01_ten_points.ipynb#The-problem) |
# | **weak-learning assumption** | 弱可学习假设† | Under any weights, the learner has at least some fixed edge. | [6](06_why_it_works.ipynb#The-weak-learning-assumption) |
# | **weight** $w$ | 权值（周：权重） | How much a point matters in this round. | [1](01_ten_points.ipynb#Find-the-best-stump) |

# %% [markdown]
# ## weight distribution … XOR
#
# | Term | 中文 | Meaning | Lesson |
# |:--|:--|:--|--:|
# | **weight distribution** | 权值分布（周：样本分布） | All the weights of round $m$, which sum to 1. Books write $D_m$. | [1](01_ten_points.ipynb#Find-the-best-stump) |
# | **weighted median** | 加权中位数† | The answer at which, in sorted order, the coefficients reach half of their total. | [10](10_regression.ipynb#The-weighted-median) |
# | **window** | 滑动窗口† | A small square of a picture, tested at each place in turn. | [14](14_faces.ipynb#A-whole-photograph) |
# | **working response** $z$ | 工作响应† | The target to which LogitBoost fits its next learner. | [17](17_the_family.ipynb#LogitBoost) |
# | **XGBoost** | XGBoost | A library for GBDT, with Newton steps and a penalty on large leaf values. | [11](11_gradient_boosting.ipynb#XGBoost-and-LightGBM) |
# | **XOR** | 异或 | The label is $+1$ if exactly one of two features is positive. | [4](04_boundaries.ipynb#Four-points-that-stumps-cannot-learn) |

# %% [markdown]
# # 5 · Ensembles
#
# **When does a vote of classifiers beat its members, and is AdaBoost the best way to build one?**
#
# Press ▶ in this lab. Both sides add one stump in each round. Why does one side soon stop improving?

# %%
from adaboost_teach import datasets, labs

labs.bagging_vs_boosting("moons", controls=["depth"])

# %% [markdown]
# In the middle is boosting. On the left is *bagging*, which trains each stump on a random sample of the points, and keeps finding much the same cut. Now set the depth to *no limit*. This time bagging follows the moons, and boosting stops after one round.
#
# In this lesson you will explain both results by measuring two faults, bias and variance. Then you will compare four ensemble methods on real data. Afterwards you will be able to say which suits a given learner, and why.
#
# Allow 40 minutes. You need the trees and the test error of [lesson 4](04_boundaries.ipynb).

# %%
from math import comb

import numpy as np

from adaboost_teach.exercises import check, show_source

# %% [markdown]
# ## Why votes help
#
# Three doctors examine a patient. Each is wrong 30% of the time, and one's mistakes have nothing to do with another's: they are **independent**. We follow the majority.
#
# > **Predict.** How often is the majority wrong: more than 30% of the time, or less?

# %% [markdown]
# Less. All three are wrong with probability $0.3^3 = 0.027$. There are three ways for exactly two to be wrong, each with probability $0.3^2 \times 0.7 = 0.063$. In all, $0.027 + 3 \times 0.063 = 0.216$.

# %% [markdown]
# Take an odd number $M$ of independent voters, each with error $e$. The number of ways to pick the $k$ who are wrong is written $\binom{M}{k}$, or `comb(M, k)` in Python. So
#
# $$P(\text{the majority is wrong}) = \sum_{k > M/2} \binom{M}{k} \, e^k \, (1 - e)^{M - k}$$


# %%
def majority_error(e, M):
    return sum(comb(M, k) * e**k * (1 - e) ** (M - k) for k in range(M // 2 + 1, M + 1))


sizes = range(1, 102, 2)
majorities = {}
for e in (0.3, 0.45, 0.55):
    majorities[f"e = {e}"] = [majority_error(e, M) for M in sizes]

# %%
from adaboost_teach import charts

charts.curves(majorities, sizes, "voters", "error of the majority", percent=True)

# %% [markdown]
# If the voters beat a coin, even slightly, the majority's error falls towards 0. (If they are worse than a coin, voting does harm.) But they must be independent. Ask one doctor 101 times and the error stays at 30%. So every ensemble method has to answer one question: **how do we get members that make different mistakes?**

# %% [markdown]
# ## Two ways to be wrong
#
# We draw ten training sets from the same source, and fit two learners to each. One is a stump. The other is `Tree()` with no limit on its depth, a **full tree**, which asks questions until every training point is right. Here are the fits to two of the sets, drawn over the same test points.

# %%
from adaboost_teach import AdaBoostClassifier, BaggingClassifier, Stump, Tree

training_sets = [datasets.moons(200, noise=0.2, seed=k) for k in range(10)]
X_new, y_new = datasets.moons(1000, noise=0.2, seed=100)  # the test set

fits = {}
for name, learner in [("stump", Stump), ("full tree", Tree)]:
    for k in (1, 2):
        X, y = training_sets[k]
        fits[f"{name}, set {k}"] = learner().fit(X, y)

# %%
charts.boundary(fits, X_new[:100], y_new[:100])

# %% [markdown]
# The two stumps are alike, and wrong in the same way: one straight line cannot follow the moons. Being wrong in the same way whatever the training set is called **bias**.
#
# Both trees follow the moons, but each has strips and corners of its own, built round single training points. Changing with the accidents of the training set is called **variance**.

# %% [markdown]
# ### Measuring them
#
# Take one test point, with $y = +1$. Suppose that eight of the ten fitted models answer $+1$ and two answer $-1$. Their error there is 20%, and their **average answer** is $\bar G = (8 - 2)/10 = 0.6$. The error splits exactly into "the average is off" and "the answers scatter":
#
# $$\text{error} = \underbrace{\tfrac14 (y - \bar G)^2}_{\text{bias part}} + \underbrace{\tfrac14 \operatorname{mean}\,(G - \bar G)^2}_{\text{variance part}}$$
#
# Here the bias part is $\frac14 \times 0.4^2 = 0.04$, and the variance part is $\frac14 (0.8 \times 0.4^2 + 0.2 \times 1.6^2) = 0.16$. The code does this at every test point, and averages.

# %% [markdown] tags=["optional"]
# Why the two parts add up to the error
#
# The difference $y - G$ is 0 for a right answer and $\pm 2$ for a wrong one, so the error is $\frac14 \operatorname{mean}\,(y - G)^2$, with the mean over the ten models. Write $y - G$ as $(y - \bar G) + (\bar G - G)$, and square it:
#
# $$(y - G)^2 = (y - \bar G)^2 + 2\,(y - \bar G)(\bar G - G) + (\bar G - G)^2$$
#
# Now take the mean. The first term is the same for every model. The middle one vanishes, because the mean of $\bar G - G$ is 0. The last gives the variance part.


# %%
def bias_and_variance(name, model):
    G = np.array([model.fit(X, y).predict(X_new) for X, y in training_sets])  # 10 × 1,000
    G_bar = G.mean(axis=0)
    bias = np.mean((y_new - G_bar) ** 2) / 4
    variance = np.mean((G - G_bar) ** 2) / 4
    error = np.mean(y_new != G)
    print(f"{name:18} bias {bias:5.1%}   variance {variance:4.1%}   test error {error:5.1%}")
    return bias, variance


stump = bias_and_variance("one stump", Stump())
tree = bias_and_variance("one full tree", Tree())

# %% [markdown]
# Most of the stump's error is bias. The tree has far less bias, and about half of its error is variance. (The moons overlap, so some test points fool any model. That noise is counted in our bias part, which therefore cannot reach 0.)

# %% tags=["claim"]
assert stump[0] > 2 * stump[1], "most of the stump's error is bias"
assert tree[0] < stump[0] / 3, "the tree has far less bias"
assert 0.4 < tree[1] / sum(tree) < 0.6, "about half of the tree's error is variance"

# %% [markdown]
# ## Bagging
#
# We would like ten trees from ten training sets to vote, but in real life we have one set. The **bootstrap** makes more out of it: draw $N$ points from the $N$ that we have, *putting each back* before the next draw.
#
# Some points come up twice or more, and some not at all. One draw misses a given point with probability $1 - 1/N$, so all $N$ draws miss it with probability $(1 - 1/N)^N$. For large $N$ that is about $\exp(-1)$, or 37%.
#
# **Bagging**, short for bootstrap aggregating, trains one learner on each such sample and gives all of them an equal vote. In the package's loop, `counts` holds how often each point was drawn.

# %%
from adaboost_teach.bagging import bag

show_source(bag, start='"""Yield')

# %% [markdown]
# There is no error, no $\alpha$ and no update. No round looks at an earlier one, so they could all run at once.
#
# > **Predict.** Bag 25 full trees. Which part of the error falls: the bias, the variance, or both?

# %%
bagged_trees = bias_and_variance("25 bagged trees", BaggingClassifier(Tree(), 25, random_state=0))

# %% [markdown]
# The variance falls, and the bias hardly changes: what one tree builds round a single point, the others outvote.

# %% [markdown]
# Now bag stumps, as the lab did.

# %%
bag_of_stumps = BaggingClassifier(Stump(), 25, random_state=0)
bias_and_variance("one stump", Stump())
bagged_stumps = bias_and_variance("25 bagged stumps", bag_of_stumps)

# %% [markdown]
# It does little for them. They all make much the same cut, so we have asked one doctor 25 times. That is why the left side of the lab stopped improving.

# %% tags=["claim"]
assert bagged_trees[1] < 0.9 * tree[1], "bagging lowers the tree's variance"
assert abs(bagged_trees[0] - tree[0]) < 0.005, "and hardly changes its bias"
assert sum(bagged_stumps) > 0.9 * sum(stump), "bagging does little for stumps"

# %% [markdown]
# Bagging can also estimate its test error with no test set. Each training point was left out of about a third of the samples, so for those trees it is a new point. Let only them vote on it. The share of mistakes is the **out-of-bag error**.

# %%
out_of_bag = []
for X, y in training_sets:
    out_of_bag.append(BaggingClassifier(Tree(), 25, random_state=0).fit(X, y).oob_error_)
print(f"out-of-bag error: from {min(out_of_bag):.1%} to {max(out_of_bag):.1%}")
print(f"its mean over the ten training sets: {np.mean(out_of_bag):.1%}")

# %% [markdown]
# One estimate rests on only 200 points, so it is rough. Their mean is within two percentage points of the bagged trees' test error, 4.4%.

# %% tags=["claim"]
assert abs(np.mean(out_of_bag) - sum(bagged_trees)) < 0.02, "out-of-bag is within two points"

# %% [markdown]
# ## Boosting
#
# Bagging leaves it to chance to make the members differ. AdaBoost *forces* them to: it reweights the points until the last member is no better than a coin, so the next can only do better by making different mistakes.

# %%
boosted_stumps = bias_and_variance("25 boosted stumps", AdaBoostClassifier(Stump(), 25))

# %% [markdown]
# The stump's bias has fallen by more than half, from 11.7% to 3.5%. This is lesson 4 in numbers: a sum of stumps can draw shapes that one stump cannot.
#
# ### Reweighting or resampling
#
# Can we boost full trees? In the lab, boosting stopped at once, because a full tree makes no training mistakes. But we can hide some points from it. Draw a bootstrap sample in which each draw picks point $i$ with probability $w_i$, and train on that. On average the point turns up $N w_i$ times, so heavy points still count for more.

# %% [markdown]
# This is boosting by **resampling**; handing the learner the weights themselves is **reweighting**. Only the training of $G$ changes. Its error $e$ is still measured on all $N$ points with their weights, and $\alpha$ and the update follow as before.
#
# Resampling also serves learners that cannot take weights. Its price is that each seed gives a different model. Unlike bagging, it draws by weights that depend on every earlier round.
#
# A full tree has little bias to remove. Does boosting it help at all?

# %%
resampled = AdaBoostClassifier(Tree(), 25, resample=True, random_state=0)
bias_and_variance("one full tree", Tree())
boosted_trees = bias_and_variance("25 boosted trees", resampled)

# %% [markdown]
# Yes, and what falls is mainly the *variance*. A boosted ensemble is a vote too, so the accidents of single trees are outvoted, as in bagging.
#
# You will often read "bagging lowers variance, boosting lowers bias". That is incomplete: **boosting can lower both**, depending on the learner. Lessons 7 and 10 boost deep trees.

# %% tags=["claim"]
assert boosted_stumps[0] < stump[0] / 2, "boosting more than halves the stump's bias"
assert boosted_trees[1] < 0.9 * tree[1], "boosting lowers the full tree's variance"
assert tree[1] - boosted_trees[1] > abs(tree[0] - boosted_trees[0]), "mainly the variance"

# %% [markdown]
# ## Random forests
#
# Bagged trees share most of their data, so they are far from independent, and part of the variance remains. A **random forest** makes them less alike. For each question, a tree may choose only among a few features picked at random, usually the square root of their number.
#
# That needs more features, so we return to the 569 tumours, with 30 measurements each, and make ten splits. scikit-learn's `RandomForestClassifier` offers `max_features` features for each question. With all 30, it is plain bagging.

# %%
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

table, diagnosis = datasets.breast_cancer()
X_all, y_all = table.to_numpy(), np.where(diagnosis == "malignant", 1, -1)
splits = [train_test_split(X_all, y_all, test_size=0.3, random_state=k) for k in range(10)]

disagreement = {30: [], 5: []}
for features, shares in disagreement.items():
    for k, (X_train, X_test, y_train, _) in enumerate(splits):
        forest = RandomForestClassifier(10, max_features=features, random_state=k)
        forest.fit(X_train, y_train)
        G = np.array([member.predict(X_test) for member in forest.estimators_])
        shares.append(np.mean(G[1:] != G[:-1]))  # each tree against the one before it
    print(f"{features:2} features on offer: two trees disagree on {np.mean(shares):.1%} of points")

# %% [markdown]
# The trees now differ a little more, as intended. We measure their vote below. Being different is not enough, though: if only two features were useful, most offers of five would hold neither, and the trees would be poor.

# %% tags=["claim"]
assert np.mean(disagreement[5]) > np.mean(disagreement[30]), "a forest's trees differ more"

# %% [markdown] tags=["optional"]
# Why more trees cannot remove all the variance
#
# At one test point, let $s_m = G_m - \bar G$ be how far tree $m$ is from the average answer. Over many training sets, the mean of $s_m^2$ is one tree's variance, $\sigma^2$. The mean of a product such as $s_1 s_2$ is $\rho\sigma^2$, where the **correlation** $\rho$ is 0 for independent trees and 1 for copies.
#
# The average of $M$ trees is off by $(s_1 + \dots + s_M)/M$. Squaring the top gives $M$ squares and $M(M - 1)$ products, so its variance is
#
# $$\frac{M\sigma^2 + M(M - 1)\rho\sigma^2}{M^2} = \rho\sigma^2 + \frac{1 - \rho}{M}\,\sigma^2$$
#
# More trees shrink only the second term. To shrink the first, the trees must be less alike.

# %% [markdown]
# ## Stacking
#
# Another way to get different mistakes is to use different *kinds* of model. We take a full tree, boosted stumps, and **nearest neighbours**, which answers with the majority label of the five closest training points. Distances need features of similar size, so `StandardScaler` rescales them first.

# %%
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

members = {
    "full tree": DecisionTreeClassifier(random_state=0),
    "neighbours": make_pipeline(StandardScaler(), KNeighborsClassifier(5)),
    "boosted stumps": AdaBoostClassifier(n_estimators=50),
}

# %% [markdown]
# **Stacking** treats their three answers as the features of a new problem, and trains a second model on those. The usual choice is **logistic regression**, which learns a coefficient for each member and takes a weighted vote.
#
# It could learn from the members' answers on their own training points. Or it could use **cross-validation**: cut the training set into five parts, and answer for each part with a member trained on the other four. `cross_val_predict` does that. We try both on every split, and average the coefficients.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

seen, unseen = np.zeros((10, 3)), np.zeros((10, 3))  # a row for each split
for k, (X, _, y, _) in enumerate(splits):
    answers = [model.fit(X, y).predict(X) for model in members.values()]
    seen[k] = LogisticRegression().fit(np.column_stack(answers), y).coef_[0]
    answers = [cross_val_predict(model, X, y, cv=5) for model in members.values()]
    unseen[k] = LogisticRegression().fit(np.column_stack(answers), y).coef_[0]

# %% [markdown]
# > **Predict.** Which of the two ways gives the full tree the larger coefficient? Which way is right?

# %%
import pandas as pd

coefficients = [seen.mean(axis=0), unseen.mean(axis=0)]
pd.DataFrame(coefficients, ["own training points", "cross-validation"], list(members)).round(1)

# %% [markdown]
# On its own training points the full tree is never wrong, so no member gets a larger coefficient. Cross-validation is the right way: on points that are new to it, the tree gets the smallest on most splits. Which of the other two comes first changes from split to split.

# %% tags=["claim"]
assert all(seen[:, 0] > seen.max(axis=1) - 1e-6), "on seen points no member beats the tree"
assert sum(unseen.argmin(axis=1) == 0) > 5, "on new points the tree is last on most splits"
assert {1, 2} <= set(unseen.argmax(axis=1)), "which of the others comes first changes"

# %% [markdown]
# ## All four, side by side
#
# Every method meets the same ten splits, and no setting has been adjusted to suit them. Bagging and the forest have 50 full trees, and boosting has 50 stumps. scikit-learn's `StackingClassifier` does the cross-validation for us.

# %%
from sklearn.ensemble import StackingClassifier

methods = members | {  # the three members, and three more
    "bagging": RandomForestClassifier(50, max_features=30, random_state=0),
    "random forest": RandomForestClassifier(50, max_features=5, random_state=0),
    "stacking": StackingClassifier(list(members.items()), cv=3),
}
errors = {name: np.zeros(10) for name in methods}
for k, (X_train, X_test, y_train, y_test) in enumerate(splits):
    for name, model in methods.items():
        errors[name][k] = 1 - model.fit(X_train, y_train).score(X_test, y_test)

# %%
charts.spread(errors, "test error on each of ten splits", percent=True)

# %% [markdown]
# All four ensembles beat the full tree on average. Their own rows overlap, but some splits are hard for everybody. So we take [lesson 3](03_build_it.ipynb)'s paired differences: each method's error minus that of the boosted stumps, on the same split, in percentage points.

# %%
rows = {}
for name in ["full tree", "bagging", "random forest", "neighbours", "stacking"]:
    gap = 100 * (errors[name] - errors["boosted stumps"])
    rows[name] = {"mean difference": gap.mean(), "wins": sum(gap < 0), "loses": sum(gap > 0)}
pd.DataFrame.from_dict(rows, orient="index").round(1)

# %% [markdown]
# The full tree loses on nearly every split. Bagging and the forest are close to each other, and behind boosting on average. Stacking, for much more work, is within one percentage point of boosting. Plain nearest neighbours is too, so always try a simple model as well.
#
# One test tumour is worth 0.6 percentage points, and the ten splits share their rows, so do not trust small gaps. This is also one data set, with clean labels. On another the order may differ. But you can always compare in this way: give every method the same splits, and subtract.

# %% tags=["claim"]
extra = {name: errors[name] - errors["boosted stumps"] for name in errors}
ensembles = ["bagging", "random forest", "boosted stumps", "stacking"]
assert all(extra[name].mean() < extra["full tree"].mean() for name in ensembles), (
    "all four ensembles beat the full tree on average"
)
assert sum(extra["full tree"] > 0) >= 9, "the full tree loses on nearly every split"
assert extra["bagging"].mean() > 0, "bagging is behind on average"
assert abs(np.mean(extra["bagging"] - extra["random forest"])) < 0.01, "it is close to the forest"
assert extra["random forest"].mean() > 0, "the forest is behind on average"
assert abs(extra["stacking"].mean()) < 0.01, "stacking is within one point of boosting"
assert abs(extra["neighbours"].mean()) < 0.01, "so is nearest neighbours"

# %% [markdown]
# ## Your turn

# %% [markdown] tags=["exercise"]
# ### Exercise 5.1 · calculate
#
# Three independent voters have errors 0.1, 0.2 and 0.4, and an equal vote. What is the probability that their majority is wrong? Give it as a decimal, and then compare it with the best voter's error.

# %% tags=["stub"]
my_error = ...
check("5.1", my_error)

# %% [markdown] tags=["hint"]
# List the four ways for at least two to be wrong. In each, multiply three probabilities: $e$ for a wrong voter, and $1 - e$ for a right one.

# %% [markdown] tags=["solution"]
# It is wrong 12.4% of the time, which is worse than the best voter alone. Unequal members need unequal coefficients, which is why boosting has $\alpha$ and stacking has a second model.
#
# ```python
# two_wrong = 0.1 * 0.2 * 0.6 + 0.1 * 0.8 * 0.4 + 0.9 * 0.2 * 0.4
# my_error = two_wrong + 0.1 * 0.2 * 0.4
# ```

# %% tags=["wrong"] says="all three are wrong"
my_error = 0.116

# %% tags=["wrong"] says="more than once"
my_error = 0.14

# %% [markdown] tags=["exercise"]
# ### Exercise 5.2 · code
#
# Write the out-of-bag vote. `G` and `counts` are arrays with a row for each learner and a column for each training point: the learner's answer, $\pm 1$, and how often the point was drawn for it. For each point, return the *sum* of the answers of the learners that never saw it.


# %% tags=["stub"]
def out_of_bag_vote(G, counts):
    return ...


check("5.2", out_of_bag_vote)

# %% [markdown] tags=["hint"]
# `counts == 0` is an array of `True` and `False`, which multiply like 1 and 0. `.sum(axis=0)` adds down each column.

# %% [markdown] tags=["solution"]
# The sign of this sum is the point's out-of-bag answer.
#
# ```python
# def out_of_bag_vote(G, counts):
#     return (G * (counts == 0)).sum(axis=0)
# ```


# %% tags=["wrong"] says="did see"
def out_of_bag_vote(G, counts):
    return (G * (counts > 0)).sum(axis=0)


# %% tags=["wrong"] says="axis=0"
def out_of_bag_vote(G, counts):
    return (G * (counts == 0)).sum(axis=1)


# %% [markdown] tags=["exercise"]
# ### Exercise 5.3 · calculate
#
# After round 1 on the ten points of lesson 1, the point $x = 0$ has weight $1/14$. If round 2 resamples, with ten draws, what is the probability that its stump never sees this point?

# %% tags=["stub"]
my_probability = ...
check("5.3", my_probability)

# %% [markdown] tags=["hint"]
# How likely is one draw to miss it? The ten draws are independent.

# %% [markdown] tags=["solution"]
# It is $(13/14)^{10} = 0.477$, against 0.349 in bagging. A light point is often left out, but it still counts in $e$, and regains weight if the stump gets it wrong.
#
# ```python
# my_probability = (1 - 1 / 14) ** 10
# ```

# %% tags=["wrong"] says="That is bagging"
my_probability = 0.349

# %% tags=["wrong"] says="at least once"
my_probability = 0.523

# %% [markdown] tags=["exercise"]
# ### Exercise 5.4 · choose
#
# A learner has a training error of 24% and a test error of 25%, and gives almost the same answers whichever training set it gets. What is most likely to help? Answer with a letter, in quotes.
#
# - **a.** Bagging it.
# - **b.** Boosting it.
# - **c.** Stacking five copies of it.

# %% tags=["stub"]
my_choice = ...
check("5.4", my_choice)

# %% [markdown] tags=["hint"]
# Is its fault bias or variance?

# %% [markdown] tags=["solution"]
# It hardly varies, and cannot even fit its training set, so its fault is bias. Only boosting makes such a learner produce different members.
#
# ```python
# my_choice = "b"
# ```

# %% tags=["wrong"] says="little variance"
my_choice = "a"

# %% [markdown] tags=["exercise"]
# ### Exercise 5.5 · explain
#
# Boosting by resampling also leaves some points out of every round. Why does that not give it an honest out-of-bag error, as in bagging?

# %% [markdown] tags=["hint"]
# Could a point's label affect a round that did not draw it?

# %% [markdown] tags=["solution"]
# The point is not new to those rounds. Its label went into every $e$, so it has shaped every coefficient, and all the weights from which the samples were drawn. Worse, a point is left out mainly when it is light, that is, when the ensemble already gets it right. In bagging, whether a point is drawn has nothing to do with its label.

# %% [markdown]
# ## Summary
#
# A vote helps when its members beat a coin and make different mistakes.
#
# | Method | Members differ through | Coefficients | What it lowers |
# |:--|:--|:--|:--|
# | Bagging | bootstrap samples | equal | variance |
# | Random forest | samples and random features | equal | variance |
# | Boosting | weights on the mistakes | $\alpha$, from $e$ | bias, and variance too |
# | Stacking | being different kinds of model | cross-validated | reliance on one model |
#
# Boosting can hand its learner the weights, or a sample drawn by them.

# %% [markdown]
# ## Further reading
#
# - Leo Breiman, "Bagging Predictors" (1996) and "Random Forests" (2001), both in *Machine Learning*, introduced those two methods.
# - David Wolpert, "Stacked Generalization", *Neural Networks* 5 (1992), introduced stacking.
# - David Opitz and Richard Maclin, "Popular Ensemble Methods: An Empirical Study", *Journal of Artificial Intelligence Research* 11 (1999), compares bagging with boosting, and reviews the argument about bias and variance.
#
# **Next:** [lesson 6](06_why_it_works.ipynb) derives all of AdaBoost's formulas from one idea. Or go back to the [start page](00_start_here.ipynb).

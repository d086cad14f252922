# %% [markdown]
# # 17 · The family
#
# **Discrete, Real, Gentle, Logit: why are there so many kinds of AdaBoost, and does the choice matter?**
#
# Press ▶ to race four of them on the same points. The ringed points have wrong labels. Watch where each method puts its weight.

# %%
from adaboost_teach import labs

labs.race(rounds=30, controls=False)

# %% [markdown]
# The weights differ, but the four boundaries are much alike. That is because all four are one loop, with small changes.
#
# In this lesson you will work out those changes on the ten points, and test when they matter. Then you will check whether a boosted model that is "99% sure" deserves to be believed, and fix it when it does not.
#
# Allow 40 minutes. You need [lesson 6](06_why_it_works.ipynb) and [lesson 11](11_gradient_boosting.ipynb).

# %%
import numpy as np
import pandas as pd

from adaboost_teach import AdaBoostClassifier, Stump, Tree, charts, datasets
from adaboost_teach.exercises import check

# %% [markdown]
# ## One loop
#
# Every member of the family starts from the score $f = 0$, and repeats three steps:
#
# 1. From the score so far, give each point a weight.
# 2. Fit a stump $G$, which answers with one number on each side. We call a side a *leaf*, and its number $c$.
# 3. Add it to the score: $f \leftarrow f + G$.
#
# Discrete AdaBoost, the one from [lesson 1](01_ten_points.ipynb), allows only $c = \pm\alpha$. The other three let each leaf choose its own $c$. Here are the ten points again.

# %%
X, y = datasets.ten_points()
charts.points(X, y)

# %% [markdown]
# ## Real AdaBoost
#
# The weights are AdaBoost's: proportional to $\exp(-y f)$, and summing to 1. In one leaf, let the $+1$ points weigh $W_+$ in all, and the $-1$ points $W_-$. If the leaf adds $c$, its part of the exponential loss is
#
# $$W_+ \exp(-c) + W_- \exp(c)$$
#
# Lesson 11 found the lowest point of this, $c = \frac12 \ln (W_+ / W_-)$. There each term is $\sqrt{W_+ W_-}$, so **Real AdaBoost** takes the threshold with the least
#
# $$Z = 2\sqrt{W_+^{\text{left}} \, W_-^{\text{left}}} + 2\sqrt{W_+^{\text{right}} \, W_-^{\text{right}}}$$

# %% [markdown] tags=["recall"]
# > **Predict.** For discrete AdaBoost, the thresholds 2.5 and 8.5 tie in round 1, with three mistakes each. Do they tie here?


# %%
def leaf_weights(w, leaf):
    """W+ and W− among the points where `leaf` is True."""
    return w[leaf & (y == 1)].sum(), w[leaf & (y == -1)].sum()


x, w1 = X[:, 0], np.full(10, 0.1)
for t in (2.5, 5.5, 8.5):
    Z = 0
    for leaf in (x <= t, x > t):
        plus, minus = leaf_weights(w1, leaf)
        Z += 2 * np.sqrt(plus * minus)
    print(f"threshold {t}:  Z = {Z:.3f}")

# %% [markdown]
# No: 2.5 wins. A leaf with only one class adds nothing to $Z$, and 2.5 puts three points in such a leaf, where 8.5 puts one.

# %% [markdown]
# ### Smoothing
#
# The left leaf of the threshold 2.5 has $W_- = 0$, so its best $c$ is infinite. Three points are not enough to be that sure. The usual fix, called **smoothing**, adds a small number to both weights. The package adds $1/(2N) = 0.05$:
#
# $$c^{\text{left}} = \frac12 \ln \frac{0.3 + 0.05}{0 + 0.05} = 0.973, \qquad c^{\text{right}} = \frac12 \ln \frac{0.3 + 0.05}{0.4 + 0.05} = -0.126$$
#
# `algorithm="real"` runs the loop. Here are its first rounds, with the mistakes of the ensemble after each.


# %%
def first_rounds(algorithm, M):
    model = AdaBoostClassifier(n_estimators=M, algorithm=algorithm).fit(X, y)
    rows = []
    for G, answers in zip(model.estimators_, model.staged_predict(X), strict=True):
        rows.append([G.threshold, G.left, G.right, np.sum(answers != y)])
    table = pd.DataFrame(rows, range(1, M + 1), ["threshold", "left", "right", "mistakes"])
    return table.rename_axis(columns="round").round(4)


first_rounds("real", 4)

# %% [markdown]
# Round 2 uses the threshold 2.5 again, which discrete AdaBoost never does twice in a row. Smoothing held the left leaf back, so there was still loss to remove there. With another amount of smoothing the rounds would differ, and so two programs for Real AdaBoost need not agree.

# %% [markdown]
# ## Gentle AdaBoost
#
# There is another way to avoid an infinite $c$: take one Newton step, as in lesson 11. Near 0, $\exp(c)$ is close to $1 + c + \frac12 c^2$, and $\exp(-c)$ to $1 - c + \frac12 c^2$. So the leaf's loss is close to the parabola
#
# $$(W_+ + W_-) - (W_+ - W_-)\, c + \tfrac12 (W_+ + W_-)\, c^2$$
#
# Its slope, $-(W_+ - W_-) + (W_+ + W_-)\, c$, is zero at
#
# $$c = \frac{W_+ - W_-}{W_+ + W_-}$$
#
# This is **Gentle AdaBoost**. Its weights are the same as Real AdaBoost's.

# %% [markdown]
# > **Predict.** What is the largest $c$ that a Gentle leaf can have? When do Real and Gentle nearly agree?

# %%
share = np.linspace(0.01, 0.99, 99)  # W+, when W+ and W− sum to 1
leaves = {"Real": 0.5 * np.log(share / (1 - share)), "Gentle": share - (1 - share)}
charts.curves(leaves, share, "the +1 points' share of the leaf's weight", "c")

# %% [markdown]
# A Gentle leaf stays between $-1$ and $+1$, which explains the name. The two nearly agree when a leaf is well mixed, and differ when it holds almost only one class.

# %% [markdown]
# ### It is a regression stump
#
# $W_+ - W_-$ is $\sum w_i y_i$ over the leaf, so Gentle's $c$ is the weighted mean of the labels. That is just what the regression stump of [lesson 10](10_regression.ipynb) answers. So the whole algorithm is a few lines.

# %%
f_gentle = np.zeros(10)
for m in (1, 2, 3):
    w = np.exp(-y * f_gentle)
    G = Stump(regression=True).fit(X, y, sample_weight=w / w.sum()).rule_
    f_gentle = f_gentle + G.predict(X)
    print(f"Gentle round {m}: {G.left:+.4f} if x ≤ {G.threshold}, else {G.right:+.4f}")
print("mistakes:", np.sum(np.sign(f_gentle) != y))

# %% [markdown]
# Check round 1 by hand. The left leaf has only $+1$ points, so its mean is 1. The right leaf has $(0.3 - 0.4)/0.7 = -0.1429$. Three rounds get every point right, with the thresholds of lesson 1 in another order.

# %% [markdown] tags=["exercise"]
# ### Exercise 17.1 · calculate
#
# A leaf holds $+1$ points of total weight 0.06 and $-1$ points of total weight 0.34. What does Gentle AdaBoost add to the score there?

# %% tags=["stub"]
my_gentle_c = ...
check("17.1", my_gentle_c)

# %% [markdown] tags=["hint"]
# It is a weighted mean of labels. The weights in this leaf do not sum to 1.

# %% [markdown] tags=["solution"]
# $c = -0.28 / 0.40 = -0.7$. Without smoothing, Real AdaBoost would add $-0.867$.
#
# ```python
# my_gentle_c = (0.06 - 0.34) / (0.06 + 0.34)
# ```

# %% tags=["wrong"] says="Real AdaBoost"
my_gentle_c = -0.867

# %% tags=["wrong"] says="Divide"
my_gentle_c = -0.28

# %% [markdown]
# ## LogitBoost
#
# **LogitBoost** takes the same Newton steps on the logistic loss, $\ln(1 + \exp(-2yf))$. It is easiest to write with lesson 6's probability of the class $+1$, and with a label $y^*$ that is 1 for the class $+1$ and 0 for the other:
#
# $$p = \frac{1}{1 + \exp(-2f)}$$
#
# A point's pseudo-residual is then $r = 2(y^* - p)$, and its curvature is $h = 4p(1 - p)$. Lesson 11's Newton step for a leaf, with $\lambda = 0$, is
#
# $$c = \frac{\sum r_i}{\sum h_i} = \frac12 \cdot \frac{\sum (y_i^* - p_i)}{\sum p_i (1 - p_i)}$$

# %% [markdown] tags=["optional"]
# Where r and h come from
#
# Lesson 11 found $r = 2y / (1 + \exp(2yf))$. Note that $1 - p = 1 / (1 + \exp(2f))$. So $r = 2(1 - p)$ when $y = +1$, and $r = -2p$ when $y = -1$. Both are $2(y^* - p)$.
#
# By the chain rule, the slope of $p$ is
#
# $$\frac{2 \exp(-2f)}{(1 + \exp(-2f))^2} = 2p(1 - p)$$
#
# The slope of the loss is $-r = 2p - 2y^*$, and $h$ is the slope of that: $4p(1 - p)$.

# %% [markdown]
# This too is a weighted mean. Give each point a weight $w$ and a target $z$, called the **working response**:
#
# $$w = p(1 - p), \qquad z = \frac{y^* - p}{p(1 - p)}$$
#
# Then $w z = y^* - p$, so $c$ is half the weighted mean of $z$. We fit a regression stump to $z$, and add half of it. A badly wrong point would have a huge $z$, so $z$ is *clipped*: a value above 4 becomes 4, and one below $-4$ becomes $-4$.
#
# > **Predict.** In round 1, $f = 0$ everywhere. What are $p$ and $z$? Will the first stump differ from Gentle's?

# %%
f_logit, y_star = np.zeros(10), (y + 1) / 2
for m in (1, 2, 3):
    p = 1 / (1 + np.exp(-2 * f_logit))
    z = np.clip((y_star - p) / (p * (1 - p)), -4, 4)
    G = Stump(regression=True).fit(X, z / 2, sample_weight=p * (1 - p)).rule_
    f_logit = f_logit + G.predict(X)
    print(f"LogitBoost round {m}: {G.left:+.4f} if x ≤ {G.threshold}, else {G.right:+.4f}")
print("mistakes:", np.sum(np.sign(f_logit) != y))

# %% [markdown]
# At $f = 0$, $p = \frac12$ and $z = \pm 2$, so $z/2$ is the label and the first stump is Gentle's. Later rounds differ: in round 3 one leaf adds $-1.89$, which Gentle never could.

# %% tags=["claim"]
packaged = {
    name: AdaBoostClassifier(n_estimators=3, algorithm=name).fit(X, y).decision_function(X)
    for name in ("gentle", "logit")
}
assert np.allclose(packaged["gentle"], f_gentle), "The package runs this loop for Gentle"
assert np.allclose(packaged["logit"], f_logit), "The package runs this loop for LogitBoost"

# %% [markdown]
# ### Which points are heavy?
#
# `algorithm="gentle"` and `algorithm="logit"` run these two loops. Here are their weights before normalising, scaled to be 1 at $f = 0$.

# %%
yf = np.linspace(-1.5, 3, 200)
p_right = 1 / (1 + np.exp(-2 * yf))
weights = {"the three AdaBoosts": np.exp(-yf), "LogitBoost": 4 * p_right * (1 - p_right)}

# %%
charts.curves(weights, yf, "y f(x), which is negative for a mistake", "weight")

# %% [markdown]
# AdaBoost's heaviest points are its worst mistakes. LogitBoost's are the points nearest to the boundary. A mistake still counts in LogitBoost, through its large target: its pull on the stump is $w z$. But once $z$ is clipped, the pull falls with the weight. So LogitBoost gives up on points that are very wrong, and its loss can rise in some rounds.

# %% [markdown] tags=["exercise"]
# ### Exercise 17.2 · calculate
#
# A point has the label $y = -1$ and the score $f = 0.3$. What is its working response $z$ in LogitBoost?

# %% tags=["stub"]
my_z = ...
check("17.2", my_z)

# %% [markdown] tags=["hint"]
# Find $p$ first. Remember that $y^*$ is 0 or 1.

# %% [markdown] tags=["solution"]
# $p = 0.6457$ and $y^* = 0$, so $z = -1/(1 - p) = -2.822$. It needs no clipping.
#
# ```python
# my_p = 1 / (1 + np.exp(-2 * 0.3))
# my_z = (0 - my_p) / (my_p * (1 - my_p))
# ```

# %% tags=["wrong"] says="the 2"
my_z = -2.35

# %% tags=["wrong"] says="y* is 0"
my_z = -7.193

# %% [markdown]
# ## The race
#
# Back to the four methods on the moons. Raise the label noise to 20%, and play to the end. Compare the three lower panels: which method gives the flipped labels the least weight? Does it also have the lowest test error? Try other **Data** too.

# %%
labs.race(rounds=100, controls=["data", "noise"])

# %% [markdown]
# One run can be luck. So we repeat the race on ten draws of two problems: lesson 11's spheres, whose labels are all right, and the moons with 20% of the training labels flipped. Each method gets 100 stumps, and all four meet the same draws.


# %%
def race_errors(make_data, flipped, n):
    """A row for each draw of n training points, and a column for each method."""
    found = {"discrete": [], "real": [], "gentle": [], "logit": []}
    for seed in range(10):
        X_fit, y_fit = make_data(n, seed=seed)
        y_fit = datasets.flip_labels(y_fit, flipped, seed)
        for algorithm, errors in found.items():
            model = AdaBoostClassifier(n_estimators=100, algorithm=algorithm).fit(X_fit, y_fit)
            errors.append(1 - model.score(*make_data(2000, seed=99 - seed)))
    return pd.DataFrame(found)


# %% [markdown]
# > **Predict.** On which problem will the three newer methods beat discrete AdaBoost: the clean one, the noisy one, or both?

# %%
results = {
    "clean spheres": race_errors(datasets.spheres, 0.0, 1000),
    "noisy moons": race_errors(datasets.moons, 0.2, 200),
}
for problem, errors in results.items():
    print(f"{problem}: discrete has a test error of {errors['discrete'].mean():.1%}")
    for algorithm in ("real", "gentle", "logit"):
        gap = 100 * (errors[algorithm] - errors["discrete"])  # paired differences
        print(f"   {algorithm:7}{gap.mean():+6.1f} points, better on {(gap < 0).sum()} of 10 draws")

# %% [markdown]
# Only on the clean one, where all three win on every draw. On the noisy moons all three are worse on average, even LogitBoost. They fit the training labels faster, and that includes the wrong ones.

# %% tags=["claim"]
newer, (clean, noisy) = ["real", "gentle", "logit"], results.values()
assert clean[newer].lt(clean["discrete"], axis=0).all(axis=None), "all three win on every draw"
assert (noisy[newer].mean() > noisy["discrete"].mean()).all(), "all three are worse on average"
assert all(np.ptp(r[newer].mean()) < 0.03 for r in results.values()), (
    "within 3 points of each other"
)

# %% [markdown]
# ### What to choose
#
# On both problems Real, Gentle and LogitBoost are within 3 points of each other. The large change is from $\pm\alpha$ to a number for each leaf.
#
# No method wins everywhere. Giving up on very wrong points saved LogitBoost on lesson 8's noisy advisers, and does not save it on these moons. [Lesson 8](08_when_it_fails.ipynb#What-helps-with-noisy-labels)'s advice holds for the whole family: regularise, and compare on validation rows.

# %% [markdown]
# ## Calibration
#
# All four methods aim at a score of half the log-odds, so `predict_proba` returns $p = 1/(1 + \exp(-2f))$. A model is **calibrated** if its probabilities come true: of all the points that get $p = 0.8$, about 80% are $+1$.
#
# We boost trees of depth 3 on moons that overlap, so that many points are truly uncertain. We also set aside 300 points for later.


# %%
def overlapping(seed):
    """A fitted model, 300 spare points, and 5,000 test points."""
    X_all, y_all = datasets.moons(5600, noise=0.4, seed=seed)
    model = AdaBoostClassifier(Tree(max_depth=3), 100).fit(X_all[:300], y_all[:300])
    return model, (X_all[300:600], y_all[300:600]), (X_all[600:], y_all[600:])


booster, spare, (X_test, y_test) = overlapping(0)
p_raw = booster.predict_proba(X_test)[:, 1]

# %% [markdown]
# > **Predict.** Take the test points for which the model gives $p > 0.99$. What share of them are really $+1$?

# %%
sure = p_raw > 0.99
print(f"{sure.sum()} test points have p > 0.99, and {np.mean(y_test[sure] == 1):.1%} are +1")

# %% [markdown]
# The model expects fewer than one mistake in a hundred among these points. The truth is nearer to one in ten.

# %% [markdown]
# ### The reliability diagram
#
# A **reliability diagram** makes that check at every level of $p$. Sort the test points into five bins by their $p$. For each bin, plot the share of its points that are $+1$ against their mean $p$. A calibrated model follows the diagonal. scikit-learn's `calibration_curve` does the counting.

# %%
from sklearn.calibration import calibration_curve


def reliability(p):
    observed, predicted = calibration_curve(y_test, p, n_bins=5)
    lines = {"this model": observed, "diagonal": predicted}
    return charts.curves(lines, predicted, "predicted probability p", "share that are +1")


# %%
reliability(p_raw)

# %% [markdown]
# The curve is flatter than the diagonal: too high at the left end, and too low at the right end. The model is **overconfident**. Its trees fit nearly every training label, and each further round lowers the loss by pushing the scores further from 0. The sign of $f$ is still useful, but its size is too large.

# %% [markdown]
# ### A repair
#
# So let data choose the scale. **Platt scaling** replaces the 2 in the formula by a number $a$, and adds a shift $b$:
#
# $$p = \frac{1}{1 + \exp\bigl(-(a f + b)\bigr)}$$
#
# It takes the $a$ and $b$ with the least logistic loss, which is logistic regression with $f$ as the only feature. We fit them on the 300 spare points, which are in neither the training set nor the test set.

# %%
from sklearn.linear_model import LogisticRegression


def platt(model, X_spare, y_spare):
    scores = model.decision_function(X_spare).reshape(-1, 1)
    line = LogisticRegression().fit(scores, y_spare)
    return line.coef_.item(), line.intercept_.item()


a, b = platt(booster, *spare)
p_fixed = 1 / (1 + np.exp(-(a * booster.decision_function(X_test) + b)))
print(f"a = {a:.2f}   b = {b:.2f}")

# %%
reliability(p_fixed)

# %% [markdown]
# The fitted $a$ is far below 2, and the curve is now much nearer to the diagonal.
#
# To measure the gain with one number, use the **Brier score**: the mean of $(p - y^*)^2$ over the test points. Lower is better, and always answering $p = \frac12$ gives 0.25. Here it is on five draws.

# %%
brier = []
for seed in range(5):
    model, more, (X_new, y_new) = overlapping(seed)
    f_new, (slope, shift) = model.decision_function(X_new), platt(model, *more)
    before = np.mean((1 / (1 + np.exp(-2 * f_new)) - (y_new == 1)) ** 2)
    after = np.mean((1 / (1 + np.exp(-(slope * f_new + shift))) - (y_new == 1)) ** 2)
    brier.append({"before": before, "after": after, "difference": after - before})
pd.DataFrame(brier).rename_axis(columns="draw").round(3)

# %% tags=["claim"]
from sklearn.calibration import CalibratedClassifierCV

seen, said = calibration_curve(y_test, p_raw, n_bins=5)
seen_fixed, said_fixed = calibration_curve(y_test, p_fixed, n_bins=5)
assert np.mean(y_test[sure] == -1) > (0.01 + 0.1) / 2, "The truth is nearer to one in ten"
assert seen[0] > said[0] and seen[-1] < said[-1], "too high at the left end, too low at the right"
X_drawn, y_drawn = datasets.moons(5600, noise=0.4, seed=0)
assert booster.score(X_drawn[:300], y_drawn[:300]) > 0.97, "fits nearly every training label"
assert 0 < a < 1, "The fitted a is far below 2"
assert abs(seen_fixed - said_fixed).mean() < abs(seen - said).mean() / 2, "much nearer the diagonal"
assert all(row["difference"] < 0 for row in brier), "The repair helps on every draw"
wrapped = CalibratedClassifierCV(AdaBoostClassifier()).fit(*spare)
assert wrapped.predict_proba(X_test).shape == (5000, 2), "CalibratedClassifierCV takes our model"

# %% [markdown]
# The repair helps on every draw. With $a > 0$ it keeps the points in the same order, so it changes how sure the model is, and not which points it ranks highest.
#
# In practice, `CalibratedClassifierCV(model)` from scikit-learn does these steps with cross-validation. Draw the diagram for any model whose probabilities you will use, because the fault can go either way: scikit-learn's own AdaBoost divides its score by the total $\alpha$, which pulls its probabilities towards $\frac12$.

# %% [markdown]
# ## The other names
#
# The remaining names extend AdaBoost to $K$ classes, or to numbers. Many books also write "AdaBoost.M1" for plain two-class AdaBoost. Older scikit-learn tutorials use SAMME.R, which version 1.6 removed, so their results may differ from yours.

# %% [markdown]
# | Name | A learner answers | The idea | In this package |
# |:--|:--|:--|:--|
# | **AdaBoost.M1** | one class | The two-class $\alpha$, so it needs $e < 1/2$ | The default, when $K = 2$ |
# | **AdaBoost.M2** | a value for each class | A weight for each pair of a point and a *wrong* class | No |
# | **AdaBoost.MH** | yes or no for each class | A weight for each pair of a point and *any* class; a point may have several labels | No |
# | **SAMME** | one class | Adds $\frac12 \ln (K - 1)$ to $\alpha$ | [Lesson 9](09_many_classes.ipynb) |
# | **SAMME.R** | a probability for each class | Real AdaBoost for $K$ classes | `"real"`, when $K = 2$ |
# | **AdaBoost.R2** | a number | Graded losses, and a weighted median | [Lesson 10](10_regression.ipynb) |

# %% [markdown]
# ## Your turn

# %% [markdown] tags=["exercise"]
# ### Exercise 17.3 · code
#
# Write one round of Gentle AdaBoost for a given split. `w` and `y` are NumPy arrays of the weights and the labels, and `left` is `True` for the points in the left leaf. Return the new weights, normalised.


# %% tags=["stub"]
def gentle_weights(w, y, left):
    return ...


check("17.3", gentle_weights)

# %% [markdown] tags=["hint"]
# Find $c$ for `left` and for `~left`, and let `np.where` give each point its leaf's $c$. The weights are proportional to $\exp(-y f)$: what does adding $c$ to $f$ multiply them by?

# %% [markdown] tags=["solution"]
# ```python
# def gentle_weights(w, y, left):
#     c_left = np.average(y[left], weights=w[left])
#     c_right = np.average(y[~left], weights=w[~left])
#     multiplied = w * np.exp(-y * np.where(left, c_left, c_right))
#     return multiplied / multiplied.sum()
# ```


# %% tags=["wrong"] says="plain mean"
def gentle_weights(w, y, left):
    multiplied = w * np.exp(-y * np.where(left, y[left].mean(), y[~left].mean()))
    return multiplied / multiplied.sum()


# %% [markdown] tags=["exercise"]
# ### Exercise 17.4 · calculate
#
# A model gives a patient the score $f = 3$. Platt scaling for this model found $a = 0.5$ and $b = -0.3$. What probability should you report?

# %% tags=["stub"]
my_probability = ...
check("17.4", my_probability)

# %% [markdown] tags=["hint"]
# Work out $a f + b$ first. It replaces all of $2f$.

# %% [markdown] tags=["solution"]
# $a f + b = 1.2$, so $p = 0.769$. Before the repair, the model would have reported 0.998.
#
# ```python
# my_probability = 1 / (1 + np.exp(-(0.5 * 3 - 0.3)))
# ```

# %% tags=["wrong"] says="before the repair"
my_probability = 0.9975

# %% tags=["wrong"] says="replaces the 2"
my_probability = 0.917

# %% [markdown] tags=["exercise"]
# ### Exercise 17.5 · explain
#
# A friend has no spare points, and fits Platt's $a$ and $b$ on the training set. The boosted model gets every training point right. What will happen to the probabilities?

# %% [markdown] tags=["hint"]
# On the training set, is there any point where being surer would raise the loss?

# %% [markdown] tags=["solution"]
# They stay overconfident, or get worse. Every training point has $y f > 0$, so a larger $a$ always lowers the logistic loss there. Only points that the model has not seen can show how often it is wrong. With no spare points, use cross-validation.

# %% [markdown]
# ## Summary
#
# | Method | Loss | Weights | A leaf adds |
# |:--|:--|:--|:--|
# | Discrete AdaBoost | exponential | $\exp(-yf)$ | $\pm\alpha$ |
# | Real AdaBoost | exponential | $\exp(-yf)$ | $\frac12 \ln (W_+ / W_-)$, smoothed |
# | Gentle AdaBoost | exponential | $\exp(-yf)$ | the weighted mean of $y$ |
# | LogitBoost | logistic | $p(1 - p)$ | half the weighted mean of $z$ |
#
# A number for each leaf fits the labels faster, whether they are right or wrong. A boosted probability may be overconfident: check it with a reliability diagram, and repair it on points that the model has not seen.

# %% [markdown]
# ## Further reading
#
# - Jerome Friedman, Trevor Hastie and Robert Tibshirani, "Additive Logistic Regression: A Statistical View of Boosting" (2000), introduces Gentle AdaBoost and LogitBoost.
# - Robert Schapire and Yoram Singer, "Improved Boosting Algorithms Using Confidence-rated Predictions" (1999), has real-valued learners, smoothing and AdaBoost.MH.
# - Alexandru Niculescu-Mizil and Rich Caruana, "Obtaining Calibrated Probabilities from Boosting" (2005), compares Platt scaling with other repairs.
#
# **Next:** this is the last lesson. Try boosting on a table of your own in [lesson 16](16_your_data.ipynb), or go back to the [start page](00_start_here.ipynb).

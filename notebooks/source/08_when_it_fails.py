# %% [markdown]
# # 8 · When it fails
#
# **AdaBoost tries hardest on the points that it gets wrong. What if it is the label that is wrong?**
#
# You will see wrong labels cause two different failures, and test seven remedies on both. Afterwards you will know what to try when labels are noisy or one class is rare. Allow 40 minutes. You need the test error of [lesson 4](04_boundaries.ipynb) and the exponential loss of [lesson 6](06_why_it_works.ipynb).

# %%
import numpy as np

from adaboost_teach import animate
from adaboost_teach.exercises import check

# %% [markdown]
# ## One wrong label
#
# The true rule here is one stump: $+1$ up to 4, and $-1$ from 5 on. But the label at $x = 1$ was typed wrongly.

# %%
y_typed = [1, -1, 1, 1, 1, -1, -1, -1, -1, -1]

# %%
animate(range(10), y_typed, start=(1, "stump"), panels=["weights", "vote"], controls=False)

# %% [markdown]
# > **Predict.** Round 1 finds the true rule, and misses only that point. What will the point weigh in round 2? Would it weigh less among a million points? Press ▶ to check.

# %% [markdown]
# One half, and among a million points too: the update always gives half of the weight to the mistakes. Rounds 2 and 3 put a cut on each side of it, and together they outvote the true rule there.
#
# After round 1 we had the perfect classifier. After round 3 the training error is 0, and every new point between 0.5 and 1.5 gets the wrong answer.

# %% [markdown]
# AdaBoost sees only that a point was missed. It cannot tell a *hard* point from a *wrong label*.

# %% [markdown] tags=["optional"]
# Which outliers hurt?
#
# An **outlier** is a point that lies far from the others of its class. Suppose that 9000 had been typed for $x = 9$. That would do no harm: a stump asks only which side of a threshold a point is on, never how far. The outliers that hurt are those that land *among the other class*.

# %% [markdown]
# ## Label noise
#
# Labels that are wrong at random are called **label noise**. We take 200 points of the two moons, and flip a tenth of their labels.

# %%
from copy import copy

import pandas as pd
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier

from adaboost_teach import AdaBoostClassifier, Stump, Tree, boost, charts, datasets, labs

# %% tags=["claim"]
fooled = AdaBoostClassifier(n_estimators=3).fit(np.arange(10)[:, None], y_typed)
assert list(fooled.predict([[0.4], [0.6], [1.4], [1.6]])) == [1, -1, -1, 1], (
    "every new point between 0.5 and 1.5 gets the wrong answer"
)

# %% [markdown]
# > **Predict.** The 20 flipped points start with 10% of the weight. How much will they hold after 50 rounds?

# %%
X_moons, y_true = datasets.moons(200, seed=0)
y_noisy = datasets.flip_labels(y_true, 0.1, seed=0)
flipped = y_noisy != y_true

weights = np.array([r.w_next for r in boost(X_moons, y_noisy, Stump(), rounds=50)])
print(f"after round 50, the flipped points hold {weights[-1, flipped].sum():.0%}")

# %% [markdown]
# More than three times their share.

# %% [markdown]
# A point's weight is proportional to $\exp(-y \, f(x))$, and a flipped point lies among neighbours of the other label. The more firmly the vote gets *them* right, the heavier it becomes, until AdaBoost changes the vote there.

# %%
models = {f"{M:,} rounds": AdaBoostClassifier(n_estimators=M) for M in (20, 1000)}
fitted = {name: model.fit(X_moons, y_noisy) for name, model in models.items()}
charts.boundary(fitted, X_moons, y_noisy)

# %% [markdown]
# After 20 rounds the boundary ignores most of the flipped points. After 1,000 they have patches of their own.
#
# The weights have a use, though. They show which labels to check.

# %%
suspects = np.argsort(-weights.mean(axis=0))[:20]  # the heaviest, on average over the rounds
print(f"{flipped[suspects].sum()} of the 20 heaviest points are flipped ones")

# %% [markdown]
# Twenty random points would include about two. The other suspects are hard points with true labels, so check the heavy points at their source. Do not just delete them.

# %% tags=["claim"]
assert weights[-1, flipped].sum() > 0.3, "the flipped points hold over three times their share"
assert 10 <= flipped[suspects].sum() < 20, "the heaviest points show which labels to check"

# %% [markdown]
# ## Overfitting
#
# What do the patches cost? We follow the test error for 1,000 rounds, on five training sets. The test labels are always true. In the charts, each line is the mean of the five, in a band of one standard deviation.

# %%
moons_test = datasets.moons(1000, seed=100)


def noisy_moons(seed, noise=0.2):
    X, y = datasets.moons(200, seed=seed)
    return X, datasets.flip_labels(y, noise, seed)


def errors_by_round(model, X, y):
    return 1 - np.array(list(model.staged_score(X, y)))


def five_curves(noise, nu=1.0):
    curves = []
    for seed in range(5):
        model = AdaBoostClassifier(n_estimators=1000, learning_rate=nu)
        model.fit(*noisy_moons(seed, noise))
        curves.append(errors_by_round(model, *moons_test))
    return np.array(curves)


# %% [markdown]
# > **Predict.** In [lesson 7](07_margins.ipynb) extra rounds helped. Will they help with 20% of the labels flipped?

# %%
by_noise = {"true labels": five_curves(0), "20% flipped": five_curves(0.2)}
charts.curves(by_noise, ylabel="test error", logx=True, percent=True)

# %% [markdown]
# Only at first. With true labels the error falls and then stays almost level. With noise it falls and then rises: the early rounds learn the moons, and the later ones learn the noise.

# %% tags=["claim"]
clean, noisy = by_noise["true labels"].mean(axis=0), by_noise["20% flipped"].mean(axis=0)
assert clean[-1] < clean.min() + 0.015, "with true labels the error stays almost level"
assert min(noisy[0], noisy[-1]) > noisy.min() + 0.05, "with noise it makes a U"

# %% [markdown]
# ## Smaller steps
#
# Anything that holds a model back from fitting its training set too closely is called **regularisation**. One kind is **shrinkage**: multiply every coefficient by a **learning rate** $\nu$ (nu), both in the vote and in the update.
#
# $$\alpha = \nu \cdot \frac12 \ln \frac{1 - e}{e}$$
#
# The update multiplies the wrong points by $\exp(\alpha)$ and the right ones by $\exp(-\alpha)$. Afterwards their total weights have the ratio
#
# $$\frac{\text{wrong}}{\text{right}} = \frac{e}{1 - e} \, \exp(2\alpha) = \frac{e}{1 - e} \left(\frac{1 - e}{e}\right)^{\nu} = \left(\frac{e}{1 - e}\right)^{1 - \nu}$$
#
# With $\nu = 1/2$ and $e = 0.1$ that is $1/3$. So our one wrong label gets a quarter of the weight, and not a half.

# %%
by_rate = {"ν = 1": by_noise["20% flipped"], "ν = 0.1": five_curves(0.2, nu=0.1)}
charts.curves(by_rate, ylabel="test error, 20% flipped", logx=True, percent=True)

# %% [markdown]
# Each curve has the shape of a U. Shrinkage moves the U to the right, so overfitting comes later. At round 10 the small rate is worse, and at round 1,000 it is much better: **choose the learning rate and the number of rounds together**.
#
# In the playground, lower the learning rate to 0.1. Most patches go, and the training error *rises*, as it should when a fifth of the labels are false. Then put the rate back to 1, and set the depth to 3. Deeper trees memorise the noise far sooner.

# %%
labs.playground("moons", rounds=500, noise=0.2, controls=["depth", "learning_rate"])

# %% tags=["claim"]
slow = by_rate["ν = 0.1"].mean(axis=0)
assert slow.argmin() > noisy.argmin(), "shrinkage moves the U to the right"
assert slow[9] > noisy[9], "at round 10 the small rate is worse"
assert slow[-1] < noisy[-1] - 0.05, "at round 1,000 it is much better"
plain, gentle, deep = (
    errors_by_round(model.fit(*noisy_moons(0)), *noisy_moons(0))
    for model in [
        AdaBoostClassifier(n_estimators=500),
        AdaBoostClassifier(n_estimators=500, learning_rate=0.1),
        AdaBoostClassifier(Tree(max_depth=3), n_estimators=100),
    ]
)
assert gentle[-1] > plain[-1], "with a lower rate the training error rises"
assert deep[-1] < plain[-1], "deeper trees memorise the noise far sooner"

# %% [markdown]
# ## Stopping in time
#
# We could also stop at the bottom of the U. But where is it? The training error goes on falling. And we must not look at the test set: the lowest of 1,000 test errors is partly luck. So we divide the data three ways:
#
# | Set | Used to |
# |:--|:--|
# | training | fit the stumps and their coefficients |
# | **validation** | choose settings: the rounds, the rate, the depth |
# | test | measure the chosen model, once |
#
# Keeping only the rounds up to the lowest validation error is **early stopping**. This class chooses $M$ on the last 30% of the rows, and then fits them all. (Shuffle a real table first.)


# %%
class StoppedEarly:
    def fit(self, X, y):
        cut = int(0.7 * len(y))
        trial = AdaBoostClassifier(n_estimators=300).fit(X[:cut], y[:cut])
        M = errors_by_round(trial, X[cut:], y[cut:]).argmin() + 1  # index 0 is round 1
        return AdaBoostClassifier(n_estimators=M).fit(X, y)


# %% [markdown]
# The validation labels are noisy too. Can they still tell a good model from a bad one? Suppose that each is flipped with probability $p$, and that a model's error on true labels is $t$. It disagrees with a label if it is wrong and the label is true, or if it is right and the label is flipped:
#
# $$\text{expected validation error} = t\,(1 - p) + (1 - t)\,p = p + (1 - 2p)\,t$$
#
# With $p = 0.2$, a true error of 10% shows as 26%. But while $p < 1/2$, the better model still has the lower expected validation error.
#
# ## A failure that stopping cannot cure
#
# Philip Long and Rocco Servedio found a problem on which noise does something worse. There are 21 features, each $+1$ or $-1$. Think of them as **advisers**, 11 in a front row and 10 in a back row. An adviser is right when it equals the true label. There are three kinds of point:
#
# | Kind | Share | Right in front | Right at the back | Right, of 21 |
# |:--|:-:|:-:|:-:|:-:|
# | unanimous | 1/4 | 11 | 10 | 21 |
# | front only | 1/4 | 11 | 0 | 11 |
# | mixed | 1/2 | 5, at random | 6, at random | 11 |
#
# At least 11 are always right, so 21 stumps with equal coefficients would be perfect.

# %%
advisers_test = datasets.long_servedio(1000, seed=100)


def noisy_advisers(seed, noise=0.1):
    X, y = datasets.long_servedio(1000, seed)
    return X, datasets.flip_labels(y, noise, seed)


# %% [markdown]
# > **Predict.** With 10% of the labels flipped, that perfect vote has a *training* error of 10%. What will AdaBoost's be?

# %%
on_train = {}
for name, noise in [("true labels", 0), ("10% flipped", 0.1)]:
    on_train[name] = []
    for seed in range(5):
        X, y = noisy_advisers(seed, noise)
        model = AdaBoostClassifier(n_estimators=200).fit(X, y)
        on_train[name].append(errors_by_round(model, X, y))

# %%
charts.curves(on_train, ylabel="training error", percent=True)

# %% [markdown]
# Nearly 30%. This is not overfitting: AdaBoost cannot even fit the training set, and there is no good round to stop at.

# %% [markdown]
# The fault is in the loss. Under equal coefficients, a flipped unanimous point has all 21 stumps against it, and a huge loss. To avoid that, AdaBoost accepts many narrow mistakes on the mixed points.

# %% [markdown] tags=["optional"]
# The calculation
#
# Give each front adviser the coefficient $a$, and each back adviser $b$. Then
#
# $$y f = \begin{cases} 11a + 10b & \text{unanimous} \\ 11a - 10b & \text{front only} \\ 2b - a & \text{mixed} \end{cases}$$
#
# A flip changes the sign of $y f$, so each kind's average loss is $0.9 \exp(-y f) + 0.1 \exp(y f)$. This code finds the $a$ and $b$ with the least loss.
#
# ```python
# a, b = np.meshgrid(np.arange(0, 0.3, 0.001), np.arange(0, 0.3, 0.001))
# kinds = [(1 / 4, 11 * a + 10 * b), (1 / 4, 11 * a - 10 * b), (1 / 2, 2 * b - a)]
# loss = sum(share * (0.9 * np.exp(-yf) + 0.1 * np.exp(yf)) for share, yf in kinds)
# print(a.flat[loss.argmin()], b.flat[loss.argmin()])
# ```
#
# It finds $a > 2b$, which gets every mixed point wrong. AdaBoost's coefficients vary within each row, so it gets some of them right.

# %% tags=["claim"]
a, b = np.meshgrid(np.arange(0, 0.3, 0.001), np.arange(0, 0.3, 0.001))
kinds = [(1 / 4, 11 * a + 10 * b), (1 / 4, 11 * a - 10 * b), (1 / 2, 2 * b - a)]
loss = sum(share * (0.9 * np.exp(-yf) + 0.1 * np.exp(yf)) for share, yf in kinds)
stuck = np.mean(on_train["10% flipped"], axis=0)
assert a.flat[loss.argmin()] > 2 * b.flat[loss.argmin()], "the least loss has a > 2b"
assert abs(stuck[-1] - 0.3) < 0.035, "on the noisy advisers the training error is about 30%"
assert stuck.min() > 0.25, "there is no good round to stop at"

# %% [markdown]
# ## What helps with noisy labels
#
# We now test seven remedies against plain AdaBoost with 300 stumps. Three are new. The **logistic loss** rises more slowly than the exponential on mistakes (lesson 6). **Gradient boosting** ([lesson 11](11_gradient_boosting.ipynb)) can minimise it, and by default uses trees of depth 3. **LogitBoost** ([lesson 17](17_the_family.ipynb)) starts from the same loss, but lets a very wrong point's influence fade to nothing.

# %%
methods = {
    "plain AdaBoost": AdaBoostClassifier(n_estimators=300),
    "early stopping": StoppedEarly(),
    "shrinkage, ν = 0.1": AdaBoostClassifier(n_estimators=300, learning_rate=0.1),
    "logistic loss": GradientBoostingClassifier(
        n_estimators=300, max_depth=1, learning_rate=1, random_state=0
    ),
    "LogitBoost": AdaBoostClassifier(n_estimators=300, algorithm="logit"),
    "50 trees of depth 3": AdaBoostClassifier(Tree(max_depth=3), n_estimators=50),
    "default gradient boosting": GradientBoostingClassifier(random_state=0),
    "random forest": RandomForestClassifier(n_estimators=30, random_state=0),
}

# %% [markdown]
# Every method gets the same five training sets, so we can take paired differences from plain AdaBoost. The errors are in percent.


# %%
def compare(training_set, test):
    errors = pd.DataFrame()  # a row for each training set, and a column for each method
    for name, method in methods.items():
        models = (copy(method).fit(*training_set(seed)) for seed in range(5))
        errors[name] = [100 * (1 - model.score(*test)) for model in models]
    change = errors.sub(errors["plain AdaBoost"], axis=0)
    table = {"test error": errors.mean(), "change": change.mean(), "wins of 5": (change < 0).sum()}
    return pd.DataFrame(table).round(1) + 0  # adding 0 turns −0 into 0


# %% [markdown]
# > **Predict.** On the noisy moons, which will help most: shrinkage, the logistic loss, or deeper trees?

# %%
on_moons = compare(noisy_moons, moons_test)
on_moons

# %% [markdown]
# Shrinkage, although 300 rounds happens to be near the bottom of its U. Early stopping helps too. The logistic loss does not cure overfitting, with or without LogitBoost's change. The last three methods, which have deeper trees, all do worse than stumps with shrinkage.

# %% [markdown]
# Now the same methods meet the noisy advisers.

# %%
on_advisers = compare(noisy_advisers, advisers_test)
on_advisers

# %% [markdown]
# Early stopping, shrinkage and the logistic loss all leave the error above 25%. The three methods with deeper trees remove about half of it or more. LogitBoost removes nearly all.

# %% [markdown]
# Long and Servedio proved that a broad class of convex losses, the logistic among them, can each be defeated by some such problem. Under a convex loss, a point's influence never shrinks as it gets more wrong. LogitBoost ignores very wrong points, so it no longer minimises a convex loss. Deeper trees escape in another way: one tree can combine several advisers.
#
# So **no remedy is best on both problems**. With noisy labels, first check the heaviest points. Then use shrinkage and early stopping, try more than one depth and method, and let a validation set choose.

# %% tags=["claim"]
moon, adviser = on_moons["test error"], on_advisers["test error"]
deeper = ["50 trees of depth 3", "default gradient boosting", "random forest"]
stumps = ["early stopping", "shrinkage, ν = 0.1", "logistic loss"]
assert on_moons["change"]["shrinkage, ν = 0.1"] < -3, "on the moons shrinkage helps"
assert on_moons["change"]["early stopping"] < -1, "early stopping helps too"
assert on_moons["change"][["logistic loss", "LogitBoost"]].min() > -2, (
    "the logistic loss does not cure overfitting"
)
assert moon[deeper].min() > moon["shrinkage, ν = 0.1"], "deeper trees do worse than shrinkage"
assert adviser[stumps].min() > 25, "on the advisers three remedies leave the error above 25%"
assert adviser[deeper].max() < 0.55 * adviser.iloc[0], "deeper trees remove about half or more"
assert adviser["LogitBoost"] < 3, "LogitBoost removes nearly all"
assert moon.idxmin() != adviser.idxmin(), "no remedy is best on both problems"

# %% [markdown]
# ## When one class is rare
#
# The last failure needs no wrong label. Suppose that one patient in twenty is ill, labelled $+1$. Answering "healthy" to everyone has an error of only 5%, and is useless. With such **class imbalance**, measure the error on each class separately.
#
# One remedy is to change the starting weights, with `sample_weight`. Making each ill patient 19 times heavier gives each class half of the weight.


# %%
def patients(n, seed):
    y = np.where(np.arange(n) % 20 == 0, 1, -1)
    scatter = np.random.default_rng(seed).normal(0, 0.9, (n, 2))
    return 0.7 * y[:, None] + scatter, y  # two clouds, round (0.7, 0.7) and (−0.7, −0.7)


X_test, y_test = patients(10000, seed=100)
X_ill, X_healthy = X_test[y_test == 1], X_test[y_test == -1]


def boosted(seed, M, heavier):
    X, y = patients(1000, seed)
    w = np.where(y == 1, heavier, 1)
    return AdaBoostClassifier(n_estimators=M).fit(X, y, sample_weight=w)


# %% [markdown]
# > **Predict.** With those starting weights, will more rounds find more of the ill, or fewer?

# %%
missed = {}
for name, heavier in [("equal weights", 1), ("ill × 19", 19)]:
    five = [boosted(seed, 1000, heavier) for seed in range(5)]
    curves = [errors_by_round(model, X_ill, y_test[y_test == 1]) for model in five]
    missed[name] = np.array(curves)

# %%
charts.curves(missed, ylabel="share of the ill that are missed", logx=True, percent=True)

# %% [markdown]
# Fewer. The starting weights help greatly at first, but **their effect fades**. They decide which training mistakes to prefer, and a longer run leaves fewer training mistakes of either kind.

# %% [markdown]
# It is more reliable to move the threshold on the score $f$ after fitting. Suppose that we may miss one ill patient in five. On a validation set, we find the score that a fifth of the ill fall below, and call everyone above it ill.

# %%
rates = {}
for M in (50, 1000):
    runs = []
    for seed in range(5):
        X_valid, y_valid = patients(4000, seed=200 + seed)
        f = boosted(seed, M, heavier=1).decision_function
        threshold = np.quantile(f(X_valid[y_valid == 1]), 0.2)
        runs.append([np.mean(f(X_ill) < threshold), np.mean(f(X_healthy) >= threshold)])
    rates[M] = np.mean(runs, axis=0)
    print(f"{M:4} rounds:  ill missed {rates[M][0]:.0%}   healthy called ill {rates[M][1]:.0%}")

# %% [markdown]
# Now the misses stay near the target, however long the run. The price is false alarms among the healthy. [Lesson 12](12_diagnosis.ipynb) weighs the two kinds of mistake by their costs.

# %% tags=["claim"]
equal, heavy = missed["equal weights"].mean(axis=0), missed["ill × 19"]
assert heavy[:, 9].mean() < equal[9] - 0.2, "starting weights help greatly at first"
assert np.all(heavy[:, -1] > heavy[:, 9]), "their effect fades"
assert all(abs(miss - 0.2) < 0.08 for miss, _ in rates.values()), "the misses stay near the target"

# %% [markdown]
# ## Your turn

# %% [markdown] tags=["exercise"]
# ### Exercise 8.1 · calculate
#
# There are 101 points with equal weights, and the first stump misses just one. With learning rate $\nu = 1/2$, what is that point's weight after the round?

# %% tags=["stub"]
my_weight = ...
check("8.1", my_weight)

# %% [markdown] tags=["hint"]
# Find the ratio wrong/right after the update. Then remember that the two add up to 1.

# %% [markdown] tags=["solution"]
# The ratio goes from $1/100$ to $(1/100)^{1/2} = 1/10$. One part in eleven is wrong, so the weight is $1/11$, where $\nu = 1$ would have made it $1/2$.
#
# ```python
# ratio = (1 / 100) ** (1 - 0.5)
# my_weight = ratio / (1 + ratio)
# ```

# %% tags=["wrong"] says="ratio"
my_weight = 0.1

# %% tags=["wrong"] says="ν = 1"
my_weight = 0.5

# %% [markdown] tags=["exercise"]
# ### Exercise 8.2 · code
#
# Fitting 1,000 rounds to keep 20 is wasteful. In practice we give up once `patience` rounds in a row have failed to lower the best validation error so far. (An equal error is not lower.) Go through a list of validation errors until you give up or the list ends, and return the best round that you have seen. Rounds count from 1.
#
# For `[0.3, 0.2, 0.25, 0.2, 0.1]`, the answer is 2 with a patience of 2, and 5 with a patience of 3.


# %% tags=["stub"]
def best_round(errors, patience):
    return ...


check("8.2", best_round)

# %% [markdown] tags=["hint"]
# Loop with `enumerate(errors, start=1)`, and remember the best round so far. If this round is `m`, how many rounds have passed since the best one?

# %% [markdown] tags=["solution"]
# Too little patience stops at the first bump of a jagged curve. A smaller learning rate needs more.
#
# ```python
# def best_round(errors, patience):
#     best = 1
#     for m, error in enumerate(errors, start=1):
#         if error < errors[best - 1]:
#             best = m
#         if m - best >= patience:
#             break
#     return best
# ```


# %% tags=["wrong"] says="never gives up"
def best_round(errors, patience):
    return np.argmin(errors) + 1


# %% tags=["wrong"] says="count from 1"
def best_round(errors, patience):
    best = 0
    for m, error in enumerate(errors):
        if error < errors[best]:
            best = m
        if m - best >= patience:
            break
    return best


# %% tags=["wrong"] says="one round too long"
def best_round(errors, patience):
    best = 1
    for m, error in enumerate(errors, start=1):
        if error < errors[best - 1]:
            best = m
        if m - best > patience:
            break
    return best


# %% [markdown] tags=["exercise"]
# ### Exercise 8.3 · calculate
#
# You know that 15% of your labels were flipped at random. On a large validation set with those labels, your model's error is 22%. What is its error against the true labels?

# %% tags=["stub"]
my_true_error = ...
check("8.3", my_true_error)

# %% [markdown] tags=["hint"]
# Solve the formula for the expected validation error for $t$.

# %% [markdown] tags=["solution"]
# From $0.22 = 0.15 + 0.7\,t$ we get $t = 0.1$. Even a perfect model would score 15% here, so a *training* error far below 15% is a sign that the noise is being memorised.
#
# ```python
# my_true_error = (0.22 - 0.15) / (1 - 2 * 0.15)
# ```

# %% tags=["wrong"] says="hide"
my_true_error = 0.07

# %% [markdown] tags=["exercise"]
# ### Exercise 8.4 · code
#
# Write starting weights that give each class half of the total, shared equally among its points. `y` is an array of $\pm 1$, and either class may be the rare one. The weights must sum to 1.


# %% tags=["stub"]
def balanced_weights(y):
    return ...


check("8.4", balanced_weights)

# %% [markdown] tags=["hint"]
# `np.sum(y == 1)` counts one class, and `np.where` picks between two values at each point.

# %% [markdown] tags=["solution"]
# You have met these weights before. If round 1 chooses the constant vote for the common class, its mistakes are the rare class, and the update gives them half of the weight. The difference is that this constant vote then stays in $f$, with a large coefficient.
#
# ```python
# def balanced_weights(y):
#     return np.where(y == 1, 0.5 / np.sum(y == 1), 0.5 / np.sum(y == -1))
# ```


# %% tags=["wrong"] says="sum to 2"
def balanced_weights(y):
    return np.where(y == 1, 1 / np.sum(y == 1), 1 / np.sum(y == -1))


# %% [markdown] tags=["exercise"]
# ### Exercise 8.5 · explain
#
# A colleague tries five learning rates for 1,000 rounds each, finds the lowest of the 5,000 test errors, and reports it. Their training error is 0, which they offer as proof that the labels are clean. What are the two mistakes?

# %% [markdown] tags=["hint"]
# Which set chose the model? And what was the training error on the ten points with one wrong label?

# %% [markdown] tags=["solution"]
# The test set chose the model, so it has become a validation set. The lowest of 5,000 noisy figures is partly luck, and will tend to be lower than the error on new data. They should choose on a validation set, and use the test set once.
#
# A training error of 0 proves nothing about the labels. Given enough rounds AdaBoost will usually fit false labels too, as it fitted that one in three rounds.

# %% [markdown]
# ## Summary
#
# | Symptom | Likely cause | What to do |
# |:--|:--|:--|
# | A few points hold much of the weight | Wrong labels | Check those points |
# | The validation error falls, then rises | Overfitting | Use shrinkage and early stopping |
# | The training error stays high | Too weak a learner, or noise that misleads the loss | Try deeper trees, or LogitBoost |
# | The error is low, but the rare class is missed | Class imbalance | Choose the threshold on a validation set |
#
# AdaBoost is short, has few settings, needs no rescaling of the features, and is slow to overfit true labels. Its main weakness is wrong labels, and the logistic loss alone does not fix that.

# %% [markdown]
# ## Further reading
#
# - Philip Long and Rocco Servedio, "Random Classification Noise Defeats All Convex Potential Boosters", *Machine Learning* 78 (2010), has the theorem. The error rates above are computed here, and are not quoted from it.
# - Thomas Dietterich, "An Experimental Comparison of Three Methods for Constructing Ensembles of Decision Trees", *Machine Learning* 40 (2000), found boosting the most accurate with little noise, and bagging much better with a lot.
#
# **Next:** [lesson 9](09_many_classes.ipynb) extends AdaBoost to more than two classes. Or go back to the [start page](00_start_here.ipynb).

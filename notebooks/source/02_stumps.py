# %% [markdown]
# # 2 · Finding the best stump
#
# **A small medical table allows 30,000 different stumps. How do you find the best of them, in every round, without a long wait?**
#
# You will write the obvious search, count its work, and improve it, until you can read every line of the one in this course's package. Allow 40 minutes, and 10 more for "The package's search", which later lessons do not need.

# %% [markdown]
# ## Be the weak learner
#
# First do the job yourself, on the ten points. Drag the threshold, flip the sides when that helps, and press **Commit round**. Can you reach no mistakes in three rounds?

# %%
from adaboost_teach import labs

labs.weak_learner()

# %% [markdown]
# The height of a bar is that point's weight. After each round the lab reweights the points, and it is your turn again. (Its "exponential loss" is the product of your $Z$s. Lower is better, and [lesson 6](06_why_it_works.ipynb) says why.)
#
# > **Predict.** You slide the threshold past one point. By how much does the error change? Choose **Show every error** to check.

# %% [markdown] tags=["answer"]
# By that point's weight. With $+1$ on the left, the error goes *down* when the threshold passes a $+1$ point, and *up* when it passes a $-1$ point. The fast search will be built on this.

# %%
import itertools
import timeit

import numpy as np

from adaboost_teach import Stump, datasets
from adaboost_teach.exercises import check, show_source

# %% [markdown]
# ## A stump is three numbers
#
# From now on the data is a table `X`, with a row for each of $N$ points and a column for each of $J$ **features**. A stump needs a feature $j$, a threshold $t$, and the label that it gives on the left:
#
# $$G(x) = \begin{cases} \text{left} & \text{if } x_j \le t \\ -\text{left} & \text{otherwise} \end{cases}$$
#
# In NumPy, `X[:, j]` is column $j$, counting from 0. `np.where(test, a, b)` takes `a` where the test holds and `b` elsewhere. `np.dot` multiplies two arrays entry by entry and adds up, counting `True` as 1.


# %%
def predict(stump, X):
    j, t, left = stump
    return np.where(X[:, j] <= t, left, -left)


def measure(stump, X, y, w):
    """The stump's weighted error, e."""
    missed = predict(stump, X) * y < 0
    return np.dot(w, missed)


X_six = np.array([[1.0], [2], [3], [4], [5], [6]])
y_six = np.array([1, 1, -1, 1, -1, -1])
w_six = np.array([0.1, 0.2, 0.1, 0.3, 0.2, 0.1])

# %% [markdown]
# Here are those six points, with the uneven weights of some later round.
#
# | $x$ | 1 | 2 | 3 | 4 | 5 | 6 |
# |:--|--:|--:|--:|--:|--:|--:|
# | $y$ | $+1$ | $+1$ | $-1$ | $+1$ | $-1$ | $-1$ |
# | $w$ | 0.1 | 0.2 | 0.1 | 0.3 | 0.2 | 0.1 |
#
# > **Predict.** With $+1$ on the left, the thresholds 2.5 and 4.5 each make one mistake. Which is the better stump?

# %%
for t in (2.5, 4.5):
    print(f"+1 if x ≤ {t}:  e = {measure((0, t, 1), X_six, y_six, w_six):.1f}")

# %% [markdown]
# The first misses the heavy point at 4 and the second the light point at 3, so 4.5 wins. A search that only counted mistakes would return the same stump in every round.

# %% [markdown]
# ## First attempt: try everything
#
# All thresholds between two neighbouring values split the points alike, so we try only the midpoints. `np.unique` gives a feature's distinct values in order.
#
# One candidate is easy to forget: a threshold beyond every point. That stump gives one answer everywhere, and is called a **constant vote**. It can be the best. For the labels $+\,-\,+$ with weights 0.4, 0.2, 0.4, every real cut has $e \ge 0.4$, and "always $+1$" has $e = 0.2$.
#
# **Brute force** lists all the candidates and measures each one. Python's `min(items, key=...)` returns the first item whose key is smallest.


# %%
def midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def candidates(X, thresholds=midpoints):
    cuts = [(j, t) for j in range(X.shape[1]) for t in thresholds(X[:, j]).tolist()]
    cuts.append((0, np.inf))  # every point is on the left: a constant vote
    return [(j, t, left) for j, t in cuts for left in (-1, 1)]


def brute_force(X, y, w, thresholds=midpoints):
    return min(candidates(X, thresholds), key=lambda stump: measure(stump, X, y, w))


print(len(candidates(X_six)), "candidates; the best is", brute_force(X_six, y_six, w_six))

# %% [markdown]
# ### What it costs
#
# Now for real data: 569 breast tumours, each with 30 measurements, to be labelled malignant (cancer, $+1$) or benign (not cancer, $-1$).
#
# Seconds depend on the computer, so we also count work. Call it one **visit** when a search looks at one point. Brute force visits all $N$ points for each candidate. (`lambda: ...` makes a small function with no name, which `trial` can run several times.)

# %%
tumours, diagnosis = datasets.breast_cancer()
X, y = tumours.to_numpy(), np.where(diagnosis == "malignant", 1, -1)
N, J = X.shape
w = np.full(N, 1 / N)


def trial(search, repeat=5):
    """Run a search of the tumours. Print its stump, its mistakes and its best time."""
    j, t, left = search()
    missed = np.sum(predict((j, t, left), X) != y)
    print(f"{left:+} if {tumours.columns[j]} ≤ {t:.3f}: {missed} mistakes")
    print(f"{1000 * min(timeit.repeat(search, number=1, repeat=repeat)):.2f} ms on this machine")


print(f"brute force: {len(candidates(X)):,} candidates, {len(candidates(X)) * N:,} visits")
trial(lambda: brute_force(X, y, w), repeat=1)

# %% [markdown]
# One question, about a measurement called "worst radius", gets all but 44 of the 569 right. But that wait is for *one round*, on a small table. In general there are up to $N - 1$ thresholds for each feature, and two ways to face:
#
# $$\text{visits} \approx \underbrace{2 \, J \, N}_{\text{candidates}} \times N = 2 \, J \, N^2$$
#
# A hundred times as many points need ten thousand times as many visits.
#
# ## Second attempt: try fewer
#
# Many programs use a **grid**: ten evenly spaced thresholds for each feature, however many points there are.


# %%
def grid(x):
    return x.min() + np.arange(10) * (x.max() - x.min()) / 10


print(f"grid: {len(candidates(X, grid)):,} candidates, {len(candidates(X, grid)) * N:,} visits")
trial(lambda: brute_force(X, y, w, grid))

# %% [markdown]
# That is a fiftieth of the visits, for a slightly worse stump: 47 mistakes instead of 44. But the grid has a more serious weakness.
#
# > **Predict.** Five points lie at 0, 1, 2, 3 and 1000. The first two are $-1$ and the rest $+1$, so one cut separates them. Where are the grid's ten thresholds?

# %%
X_far = np.array([[0.0], [1], [2], [3], [1000]])
y_far, w_far = np.array([-1, -1, 1, 1, 1]), np.full(5, 1 / 5)

for thresholds in (midpoints, grid):
    found = brute_force(X_far, y_far, w_far, thresholds)
    e_far = measure(found, X_far, y_far, w_far)
    print(f"{thresholds.__name__:9}  threshold {found[1]}, e = {e_far:.1f}")

# %% [markdown]
# At 0, 100, 200 and so on. One far point has stretched the grid, and no threshold separates the points at 1, 2 and 3. So no number of rounds can tell them apart. Incomes, prices and typing mistakes all make columns like this.

# %% [markdown]
# ## Third attempt: sort, then keep a running sum
#
# We can be both exact and fast, since neighbouring thresholds disagree about only *one point*. Let us walk the threshold through the six points, with $+1$ on its left.
#
# | $x$ | 1 | 2 | 3 | 4 | 5 | 6 |
# |:--|--:|--:|--:|--:|--:|--:|
# | $y$ | $+1$ | $+1$ | $-1$ | $+1$ | $-1$ | $-1$ |
# | $w$ | 0.1 | 0.2 | 0.1 | 0.3 | 0.2 | 0.1 |
#
# At the start all six are called $-1$, so $e = 0.1 + 0.2 + 0.3 = 0.6$. Past $x = 1$, that point is right, and $e$ falls to 0.5.
#
# > **Predict.** Continue past 2, 3 and 4. What is $e$ each time?

# %%
e_walk = w_six[y_six > 0].sum()
for x_i, y_i, w_i in zip(X_six[:, 0], y_six, w_six, strict=True):
    e_walk = e_walk - w_i if y_i > 0 else e_walk + w_i
    print(f"past x = {x_i:.0f}  (y = {y_i:+}, w = {w_i}):  e = {e_walk:.1f}")

# %% [markdown]
# There are the 0.3 and the 0.1 that we measured before, and every other threshold's error, for one addition each.

# %% [markdown]
# Now in symbols. Number the points in sorted order. Let $P$ be the total weight of the $+1$ points, and $e(n)$ the error with the first $n$ points on the left. Passing point $n$ subtracts $w_n$ if $y_n = +1$, and adds it if $y_n = -1$. Either way, it subtracts $w_n y_n$:
#
# $$e(0) = P, \qquad e(n) = e(n - 1) - w_n \, y_n \qquad\text{so}\qquad e(n) = P - \sum_{i=1}^{n} w_i \, y_i$$
#
# That is a **running sum**, and `np.cumsum` gives all its values in one call.

# %% [markdown]
# Two details remain. A stump turned round has the error $1 - e(n)$, so it needs no second walk. And if two points share a value of $x$, no threshold can pass one without the other. So we keep $e(n)$ only where the next value is larger.


# %%
def scan(x, y, w):
    """For one sorted feature: its thresholds, and the error of "+1 on the left" at each."""
    e = w[y > 0].sum() - np.cumsum(w * y)
    gap = x[:-1] < x[1:]  # compares each value with the next
    return ((x[:-1] + x[1:]) / 2)[gap], e[:-1][gap]


t_six, e_six = scan(X_six[:, 0], y_six, w_six)
print("thresholds:", t_six)
print("errors:    ", e_six)

# %% [markdown] tags=["exercise"]
# ### Exercise 2.1 · calculate
#
# Walk through these points with a pencil. Which threshold has the best stump, and what is that stump's error?
#
# | $x$ | 1 | 2 | 3 | 4 | 5 | 6 |
# |:--|--:|--:|--:|--:|--:|--:|
# | $y$ | $+1$ | $-1$ | $-1$ | $+1$ | $-1$ | $+1$ |
# | $w$ | 0.10 | 0.25 | 0.20 | 0.05 | 0.10 | 0.30 |

# %% tags=["stub"]
my_threshold = ...
my_error = ...
check("2.1", (my_threshold, my_error))

# %% [markdown] tags=["hint"]
# Start from $P$, and write down $e$ at the five midpoints. A very large $e$ can be useful too.

# %% [markdown] tags=["solution"]
# From $P = 0.45$ the walk gives 0.35, 0.60, 0.80, 0.75 and 0.85. The smallest is 0.35, but the stump at 5.5, turned round, has $1 - 0.85 = 0.15$. The constant votes cost 0.45 and 0.55.
#
# ```python
# my_threshold = 5.5
# my_error = 0.15
# ```

# %% tags=["wrong"] says="face either way"
my_threshold, my_error = 1.5, 0.35

# %% tags=["wrong"] says="counts the mistakes"
my_threshold, my_error = 5.5, 1 / 3

# %% [markdown]
# ### The whole search
#
# We scan each feature in its own order. `np.argsort(x)` gives the row numbers that put `x` in order, and indexing with them takes each point's label and weight along. `np.hstack` joins the features' results end to end, and `np.argmin` gives the place of the smallest error.


# %%
def fast_search(X, y, w, choose=np.argmin):
    parts = []
    for j in range(X.shape[1]):
        order = np.argsort(X[:, j])
        t, e = scan(X[order, j], y[order], w[order])
        parts.append([np.full(len(t), j), t, e])
    parts.append([[0], [np.inf], [w[y < 0].sum()]])  # the constant vote, "always +1"
    j, t, e = np.hstack(parts)
    best = choose(np.minimum(e, 1 - e))  # each stump is turned round where that helps
    return int(j[best]), float(t[best]), 1 if e[best] < 0.5 else -1


trial(lambda: fast_search(X, y, w))

# %% [markdown]
# It is brute force's stump, with its 44 mistakes.
#
# ## Fourth attempt: sort only once
#
# The scans make $J N$ visits. Sorting $N$ values takes about $N \log_2 N$ comparisons, and $\log_2 569$ is about 9. So sorting is now most of the count.
#
# But only the weights change from round to round. We can sort before round 1, and keep the orders, as the package does at the end of this lesson. Here are the four counts for 30 features, on logarithmic axes, with comparisons counted as visits.

# %%
n = 10.0 ** np.arange(2, 6)
visits = {
    "brute force": 2 * J * n**2,
    "grid of 10": 20 * J * n,
    "sort every round": J * n * np.log2(n) + J * n,
    "sort once": J * n,
}

# %%
from adaboost_teach import charts

charts.curves(visits, n, "points, N", "visits in one round", logx=True, logy=True)

# %% [markdown]
# Brute force climbs twice as steeply as the rest. At these sizes the grid does more work than sorting in every round, and it is not exact. Sorting once does least: it looks at each entry of the table once in a round.

# %% tags=["claim"]
assert fast_search(X, y, w) == brute_force(X, y, w), "It is brute force's stump"
assert np.sum(predict(fast_search(X, y, w), X) != y) == 44, "all but 44 of the 569"
assert np.sum(predict(brute_force(X, y, w, grid), X) != y) == 47, "47 mistakes instead of 44"
assert (visits["grid of 10"] > visits["sort every round"]).all(), "the grid does more work"

# %% [markdown] tags=["exercise"]
# ### Exercise 2.2 · calculate
#
# A table has 10,000 points and 20 features, with no repeated values. You want 100 rounds. About how many visits does brute force make in all? And the running sum, leaving out its one sort?

# %% tags=["stub"]
my_brute_force = ...
my_running_sum = ...
check("2.2", (my_brute_force, my_running_sum))

# %% [markdown] tags=["hint"]
# Find the visits in one round first. In Python, $3 \times 10^8$ is `3e8`.

# %% [markdown] tags=["solution"]
# Brute force makes $100 \times 2 J N^2 = 4 \times 10^{11}$ visits, and the running sum $100 \times J N = 2 \times 10^7$. At a hundred million visits a second, that is more than an hour against a fifth of a second.
#
# ```python
# my_brute_force = 100 * 2 * 20 * 10_000**2
# my_running_sum = 100 * 20 * 10_000
# ```

# %% tags=["wrong"] says="one round"
my_brute_force, my_running_sum = 4e9, 2e5

# %% [markdown]
# ## Ties, and why rounding breaks them
#
# Several stumps can share the least error, as 2.5 and 8.5 did in lesson 1. Any of them is correct, but they may miss different points, and then all later rounds can differ.
#
# So we need a rule. This course takes **the first feature, then the lowest threshold**, and a constant vote only if it beats every cut. That is the order of our candidates, and `np.argmin` takes the first of equals.
#
# > **Predict.** One stump misses weights of 0.1 and 0.2. A later one misses a weight of 0.3. Which does `np.argmin` choose?

# %%
tied = np.array([0.1 + 0.2, 0.3])
print(tied.tolist(), "→ it chooses place", np.argmin(tied))

# %% [markdown]
# The later one. A computer keeps about 16 significant digits, in binary, where 0.1 has no exact form.

# %% [markdown]
# Sums that are equal on paper can differ in a computer's last digit. The fix is a **tolerance**: errors within $10^{-12}$ of the least count as equal to it. On an array of `True` and `False`, `np.argmax` finds the first `True`.
#
# Does it matter? We try all $2^{10} = 1024$ ways to label ten points on a line. For the true answer we give brute force weights of 1, because whole numbers add up without rounding.


# %%
def first_least(e):
    return np.argmax(e <= e.min() + 1e-12)


X_line, tenths = np.arange(10.0).reshape(-1, 1), np.full(10, 0.1)
broken = {np.argmin: 0, first_least: 0}  # a count for each way of choosing
for labels in np.array(list(itertools.product([-1, 1], repeat=10))):  # all 1024
    exact = brute_force(X_line, labels, np.ones(10))
    for choose in broken:
        broken[choose] += fast_search(X_line, labels, tenths, choose) != exact

for choose, count in broken.items():
    print(f"{choose.__name__} differs from brute force in {count} of 1024 problems")

# %% [markdown]
# Without the tolerance, rounding breaks our rule in about one problem in nine. With it, the fast search always agrees with brute force. If your AdaBoost and a book's agree on $e$ but choose different stumps, look for a tie before you look for a bug.

# %% tags=["claim"]
assert round(1024 / broken[np.argmin]) == 9, "about one problem in nine"
assert broken[first_least] == 0, "the fast search always agrees with brute force"

# %% [markdown]
# ## Error or Gini?
#
# Programs also disagree about what "best" means. The scikit-learn library gets its stumps from its code for **decision trees**, which ask further questions on each side of a cut. That code judges a cut by how *mixed* it leaves the two sides.
#
# Suppose that a share $p$ of one side's weight belongs to $+1$ points. Answering with its heavier class, that side gets a share $\min(p, 1 - p)$ wrong. Its **Gini impurity** is the share that it would get wrong by answering $+1$ at random, with probability $p$:
#
# $$\text{Gini} = p \, (1 - p) + (1 - p) \, p = 2 \, p \, (1 - p)$$

# %% [markdown]
# For a whole cut, multiply each side's value by that side's weight, and add. Let us judge the nine cuts of ten new points both ways.


# %%
def cost(impurity, y, w, on_left):
    total = 0.0
    for side in (on_left, ~on_left):  # ~ swaps True and False
        p = w[side & (y > 0)].sum() / w[side].sum()
        total += w[side].sum() * impurity(p)
    return total


y_mixed, cuts = np.array([-1, -1, -1, -1, 1, 1, -1, -1, -1, 1]), midpoints(X_line)
costs = {"error": [], "Gini": []}
for t in cuts:
    on_left = X_line[:, 0] <= t
    costs["error"].append(cost(lambda p: min(p, 1 - p), y_mixed, tenths, on_left))
    costs["Gini"].append(cost(lambda p: 2 * p * (1 - p), y_mixed, tenths, on_left))

# %%
charts.points(X_line, y_mixed)

# %% [markdown]
# > **Predict.** These ten points have equal weights. Which cut makes the fewest mistakes? Which cut would you make if you were allowed more cuts afterwards?

# %% tags=["answer"]
charts.curves(costs, cuts, "threshold", "cost of the cut (lower is better)")

# %% [markdown] tags=["answer"]
# Only 8.5 does better than answering $-1$ on both sides. It makes two mistakes.
#
# Gini is lowest, by a little, at 3.5, which sets four $-1$ points apart. That is a good first question for a tree. But a stump has no second question, and this one makes three mistakes.

# %% [markdown]
# Let us ask the two libraries. `.fit(X, y)` does the search, and `Stump` is this course's learner.

# %% tags=["answer"]
from sklearn.tree import DecisionTreeClassifier

by_error = Stump().fit(X_line, y_mixed)
by_gini = DecisionTreeClassifier(max_depth=1).fit(X_line, y_mixed)
print("least error: threshold", by_error.rule_.threshold)
print("least Gini:  threshold", by_gini.tree_.threshold[0])

# %% [markdown]
# Neither is a bug: AdaBoost works with any stump that beats a coin. We use the least error because the textbooks do, and because AdaBoost's derivation in lesson 6 asks for it. Do not expect the two to give the same coefficients.

# %% tags=["claim"]
assert cuts[np.argmin(costs["error"])] == by_error.rule_.threshold == 8.5, "Only 8.5 does better"
assert cuts[np.argmin(costs["Gini"])] == by_gini.tree_.threshold[0] == 3.5, "Gini is lowest at 3.5"

# %% [markdown] tags=["exercise"]
# ### Exercise 2.3 · calculate
#
# A cut has these weights on its two sides. What is its Gini impurity, for the whole cut?
#
# | | $+1$ points | $-1$ points |
# |:--|--:|--:|
# | left | 0.3 | 0.1 |
# | right | 0.1 | 0.5 |

# %% tags=["stub"]
my_gini = ...
check("2.3", my_gini)

# %% [markdown] tags=["hint"]
# On the left, $p$ is a share of the left side's weight, 0.4, and not of all the weight.

# %% [markdown] tags=["solution"]
# The left has weight 0.4 and $p = 3/4$. The right has weight 0.6 and $p = 1/6$. The cut's impurity is $0.15 + 0.167 = 0.317$, while the same cut's error is 0.2.
#
# ```python
# my_gini = 0.4 * 2 * (3 / 4) * (1 / 4) + 0.6 * 2 * (1 / 6) * (5 / 6)
# ```

# %% tags=["wrong"] says="side's weight"
my_gini = 0.375 + 10 / 36

# %% tags=["wrong"] says="the cut's error"
my_gini = 0.2

# %% [markdown]
# ## The lead
#
# One last simplification. Since $y_i \, G(x_i)$ is $+1$ on right points and $-1$ on wrong ones, the weight that a stump gets right, minus the weight that it gets wrong, is its *lead*:
#
# $$\text{lead} = \sum_i w_i \, y_i \, G(x_i) = (1 - e) - e = 1 - 2e$$
#
# So the least error is the largest lead. Let $L$ be the sum of $w_i y_i$ on the left of the threshold, and $T$ its total over all the points. The stump with $+1$ on the left has
#
# $$\text{lead} = L - (T - L) = 2L - T$$
#
# Turning it round only changes the sign. So we want the largest $|2L - T|$, and the sign tells us which way to face.

# %% [markdown] tags=["exercise"]
# ### Exercise 2.4 · code
#
# Write `leads(x, y, w)`, which returns $2L - T$ at each midpoint of one feature, from the lowest to the highest. The arrays are **not sorted**, and `x` may repeat values.


# %% tags=["stub"]
def leads(x, y, w):
    return ...


check("2.4", leads)

# %% [markdown] tags=["hint"]
# Sort with `np.argsort`, and go on as `scan` does. How many midpoints do four distinct values have?

# %% [markdown] tags=["solution"]
# The last entry of the running sum is $T$. It has every point on its left, so it is no midpoint.
#
# ```python
# def leads(x, y, w):
#     order = np.argsort(x)
#     L = np.cumsum((w * y)[order])
#     gap = x[order][:-1] < x[order][1:]
#     return 2 * L[:-1][gap] - L[-1]
# ```


# %% tags=["wrong"] says="repeated values"
def leads(x, y, w):
    L = np.cumsum((w * y)[np.argsort(x)])
    return 2 * L[:-1] - L[-1]


# %% tags=["wrong"] says="one too many"
def leads(x, y, w):
    L = np.array([(w * y)[x <= value].sum() for value in np.unique(x)])
    return 2 * L - L[-1]


# %% [markdown] tags=["exercise"]
# ### Exercise 2.5 · explain
#
# Suppose that you replace a column of incomes by their logarithms before boosting. Can that change which training points the best stump gets wrong? Answer for the exact search, and for the grid.

# %% [markdown] tags=["hint"]
# Where does `scan` use the values of `x`, apart from naming the thresholds?

# %% [markdown] tags=["solution"]
# Not for the exact search. Its errors depend only on the *order* of the values, and a logarithm keeps the order. The midpoints move within their gaps, which can matter to a new point but to no training point. This is why boosted stumps need no scaling of the features.
#
# The grid is spaced by the values themselves, so it will offer different cuts. Logarithms pull far points in, so here they will probably help it.

# %% [markdown]
# ## The package's search
#
# You can now read all of it. It has three steps: sort, sum and choose. (In the first line of each function, the words after a colon or an arrow only give types.)
#
# **Sort.** `rank` gives a feature's midpoints, and each point's **rank**: 0 for the lowest value, 1 for the next, and so on. Equal values share a rank. (Its `midpoints(a, b)` is $(a + b)/2$, safe for huge numbers.) `rank_all` does that for every feature (`X.T` gives the columns), and lists all the `Cuts` in the order of our tie rule.

# %%
from adaboost_teach.learners.thresholds import rank, rank_all

show_source(rank)

# %%
show_source(rank_all)

# %% [markdown]
# **Sum.** `np.bincount(r, v)` adds up `v` for rank 0, for rank 1, and so on. That puts the points in order and joins repeated values, in one call. With `w * y` for `v`, the running sum is $L$.

# %%
from adaboost_teach.learners.stump import best_of_two, left_sums, search_two

show_source(left_sums)

# %% [markdown]
# **Choose.** `initial` lets the constant vote compete for the largest lead. `best` marks the cuts within the tolerance of it (`ROUNDING` is $10^{-12}$), and the first of them wins. If no cut is marked, the constant vote wins. A `Rule` holds the feature, the threshold and the two answers.

# %%
show_source(best_of_two)

# %% [markdown]
# `search_two` joins the steps. It sorts once, and returns the function that each round calls with its weights. `w @ y` is `np.dot(w, y)`, which is $T$.

# %%
show_source(search_two)

# %%
search = search_two(X, y)
print("sorting in every round:")
trial(lambda: search_two(X, y)(w)[:3])  # the feature, the threshold and the left label
print("sorted once:")
trial(lambda: search(w)[:3])

# %% [markdown]
# The same stump once more, from about 17,000 visits in place of 17,000,000. The two times show what sorting once saves in each round. `Stump()` chooses its stumps with this code. If you want a grid, to match a book, use `Stump(grid=10)`.

# %% tags=["claim"]
assert search(w)[:3] == Stump().fit(X, y).rule_[:3] == fast_search(X, y, w), "The same stump"

# %% [markdown] tags=["optional"]
# How the package goes faster still on large tables
#
# Above a few thousand entries, `Stump` gets $L$ from `learners/speed/`, which does four things. It writes the weights as large whole numbers, which NumPy adds faster. It skips the points at each feature's most usual value, such as the zeros in a table of word counts: their sum is whatever remains of $T$. Where features have few values, it counts points that are alike as one. And it drops whole blocks of cuts that cannot reach the best lead found so far.
#
# `best_of_two` still makes the choice, and tests check that the stump is always the same.

# %% [markdown]
# ## Summary
#
# | Search | Visits in a round | Finds the best stump? |
# |:--|:--|:--|
# | Brute force | $2 J N^2$ | yes |
# | Grid of ten | $20 \, J N$ | not always |
# | Sort, then a running sum | $J N \log_2 N + J N$ | yes |
# | The same, sorted beforehand | $J N$ | yes |
#
# - Passing a point changes the error by that point's weight.
# - A stump can face either way, and can be a constant vote.
# - Ties need a rule, and in a computer the rule needs a tolerance.
# - scikit-learn's stumps minimise Gini impurity, not the error.

# %% [markdown]
# ## Further reading
#
# - Shai Shalev-Shwartz and Shai Ben-David, *Understanding Machine Learning*, section 10.1.1, gives the running sum and its cost.
# - Peter Harrington, *Machine Learning in Action*, chapter 7, builds AdaBoost on the grid search. [Lesson 12](12_diagnosis.ipynb) reproduces its results.
#
# **Next:** in [lesson 3](03_build_it.ipynb) you write the rest of AdaBoost. Or go back to the [start page](00_start_here.ipynb).

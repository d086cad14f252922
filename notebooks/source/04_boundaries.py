# %% [markdown]
# # 4 · Boundaries
#
# **A stump makes one straight cut. Can enough of them draw a circle? Can they draw anything at all?**
#
# Press ▶ in this playground, and watch the left panel. Then try each set of points under **Data**. One of them defeats the stumps.

# %%
from adaboost_teach import datasets, labs

labs.playground("circles", controls=["data"])

# %% [markdown]
# The colours show the ensemble's answer everywhere in the plane. The line where the answer changes is the **decision boundary**. Stumps manage *circles*, *moons* and even much of *spirals*, yet they fail on *xor*, which looks the simplest. (The margins, at the bottom right, wait for lesson 7.)
#
# In this lesson you will find out exactly which shapes stumps can make. Afterwards you will be able to tell when they are enough, and when a problem needs deeper trees. Allow 40 minutes. You need `AdaBoostClassifier` from [lesson 3](03_build_it.ipynb).

# %% tags=["claim"]
from adaboost_teach import AdaBoostClassifier as Boosted

opening = {}
for shape in ["circles", "moons", "spirals", "diagonal", "blobs", "xor"]:
    make = getattr(datasets, shape)
    opening[shape] = Boosted().fit(*make(200, seed=0)).score(*make(1000, seed=1))
assert opening.pop("xor") < 0.65 and min(opening.values()) > 0.7, "only xor defeats the stumps"

# %%
import numpy as np

from adaboost_teach.exercises import check

X_toy, y_toy = datasets.toy_plane()

# %% [markdown]
# ## Three cuts, six boxes
#
# At the end of lesson 1, three stumps separated ten points in the plane. Their cuts divide it into six boxes. No stump changes its vote inside a box, so the score $f(x) = \sum_m \alpha_m G_m(x)$ is one number throughout each box. This cell fits the stumps, and prepares a drawing.

# %%
import matplotlib.pyplot as plt

from adaboost_teach import AdaBoostClassifier, Stump, Tree, charts

toy = AdaBoostClassifier(n_estimators=3).fit(X_toy, y_toy)
centres = np.array([[1.25, 8.25], [5.5, 8.25], [9.75, 8.25], [1.25, 3], [5.5, 3], [9.75, 3]])


def draw_boxes(texts, title):
    _, ax = plt.subplots(figsize=(8, 3.2))
    ax.vlines([2.5, 8.5], 0, 10)  # the cuts of stumps 1 and 2
    ax.hlines(6.5, 0, 11)  # the cut of stump 3
    for (x1, x2), text in zip(centres, texts, strict=True):
        ax.text(x1, x2, text.replace("-", "−"), ha="center", va="center", size=15)
    ax.set(xlim=(0, 11), ylim=(0, 10), xlabel="$x_1$", ylabel="$x_2$", title=title)


# %%
votes = np.column_stack([G.predict(centres) for G in toy.estimators_])
draw_boxes([f"{a:+}  {b:+}  {c:+}" for a, b, c in votes], "The votes of stumps 1, 2 and 3")

# %% [markdown]
# > **Predict.** The three coefficients are 0.42, 0.65 and 0.92. In the top right box, the stump with the largest is alone against the other two. Who wins?

# %%
draw_boxes([f"{f:+.3f}" for f in toy.decision_function(centres)], "The score f")

# %%
charts.boundary(toy, X_toy, y_toy)

# %% [markdown]
# The two win, narrowly: $-0.4236 - 0.6496 + 0.9229 = -0.150$. The three boxes with a positive score merge into one region.
#
# Every stump cuts right across the plane, yet only a *part* of each cut belongs to the boundary. Crossing $x_1 = 2.5$ lowers $f$ by the same amount at any height. At the bottom that takes $f$ across zero, and at the top it does not. This is how straight cuts make corners.

# %% [markdown]
# ## From corners to curves
#
# Enough small corners make a curve. Here are 200 points in two rings that overlap a little, after 1, 3, 7 and 200 rounds.

# %%
X_rings, y_rings = datasets.circles(200, seed=0)
rings = {M: AdaBoostClassifier(n_estimators=M).fit(X_rings, y_rings) for M in (1, 3, 7, 200)}
charts.boundary({f"M = {M}": rings[M] for M in rings}, X_rings, y_rings)

# %% [markdown]
# One stump cuts off a side of the outer ring. Three rounds make a band, and seven close it into a box. After 200, small steps have cut the corners off the box.

# %% [markdown] tags=["optional"]
# A box has four sides. Why did it take seven rounds?
#
# Run `print(rings[7])`: rounds 2, 4 and 7 chose the constant vote "always $-1$". Think of the four sides voting alone. Inside the box all four vote $+1$. Just beyond one side, three of them *still* vote $+1$, and would win. The constant votes lower $f$ everywhere, until three out of four is no longer enough.

# %% [markdown]
# ## Is it any good?
#
# The share of mistakes on the training set is the **training error**. A program that only stored the 200 labels would make it 0. Learning the accidents of one training set in this way is called **overfitting**, and [lesson 8](08_when_it_fails.ipynb) shows when it does harm.
#
# What matters is the chance of a mistake on a *new* point from the same source: the **generalisation error**. We estimate it by the **test error**, the share of mistakes on a test set. Our points are drawn at random, so we can have as many new ones as we like: each `seed` gives a different draw.
#
# > **Predict.** After 200 rounds the training error is 0. Will the test error be 0 too?

# %%
rings_test = datasets.circles(5000, seed=100)  # a pair (X, y)
charts.errors(rings[200], train=(X_rings, y_rings), test=rings_test, log=True)

# %% [markdown]
# No: it stays near 4%. The rounds are on a logarithmic scale, and the first 20 do most of the work. Where the rings overlap, some mistakes cannot be avoided, and the late rounds only bend the boundary round particular training points.

# %% tags=["claim"]
by_round = [
    np.mean(answers != rings_test[1]) for answers in rings[200].staged_predict(rings_test[0])
]
assert by_round[-1] > 1 - rings[200].score(X_rings, y_rings) + 0.01, "the test error stays higher"
assert by_round[0] - by_round[19] > 0.5 * (by_round[0] - by_round[-1]), "20 rounds do most work"

# %% [markdown]
# ## Where the weight goes
#
# In the playground, the large markers gather along the boundary. The update rule explains why. A point starts at $1/N$, and each round multiplies its weight by one factor. Multiplying exponentials adds their exponents, so after $M$ rounds
#
# $$w_i = \frac1N \cdot \frac{\exp(-\alpha_1 y_i G_1(x_i))}{Z_1} \cdots \frac{\exp(-\alpha_M y_i G_M(x_i))}{Z_M} = \frac{\exp\bigl(-y_i \, f(x_i)\bigr)}{N \, Z_1 \cdots Z_M}$$
#
# The denominator is the same for every point. So a weight depends only on $y \, f(x)$, which is large when the ensemble is firmly right, near 0 close to the boundary, and negative for a mistake. Here are the heaviest point, a middle one and the lightest, after 200 rounds.

# %%
yf = y_rings * rings[200].decision_function(X_rings)
w = list(rings[200].rounds(X_rings, y_rings))[-1].w_next  # the weights after the last round
heaviest_first = np.argsort(-w)
for i in heaviest_first[[0, 100, 199]]:
    print(f"y f = {yf[i]:5.2f}   weight {w[i]:.8f}")

# %% tags=["claim"]
assert np.allclose(w * np.exp(yf), w[0] * np.exp(yf[0])), "a weight depends only on y f"

# %% [markdown] tags=["exercise"]
# ### Exercise 4.1 · calculate
#
# Two training points both have the label $-1$. The score is $f = -2$ at point A and $f = +0.5$ at point B. How many times heavier than A is B?

# %% tags=["stub"]
my_ratio = ...
check("4.1", my_ratio)

# %% [markdown] tags=["hint"]
# Work out $y \, f(x)$ for each. When you divide one weight by the other, the denominators cancel.

# %% [markdown] tags=["solution"]
# A is right, with $y f = 2$. B is wrong, with $y f = -0.5$. The ratio is $\exp(0.5) / \exp(-2) = \exp(2.5) = 12.18$.
#
# ```python
# my_ratio = np.exp(0.5) / np.exp(-2)
# ```

# %% tags=["wrong"] says="upside down"
my_ratio = 0.082

# %% tags=["wrong"] says="opposite sides"
my_ratio = 4.48

# %% [markdown]
# ## What a sum of stumps can be
#
# Go back to the scores of the six boxes, and subtract the bottom row from the top:
#
# | | left | middle | right |
# |:--|--:|--:|--:|
# | top | +1.996 | +1.149 | −0.150 |
# | bottom | +0.150 | −0.697 | −1.996 |
# | difference | 1.846 | 1.846 | 1.846 |
#
# Moving up adds the same amount in every column. It must: moving up changes only $x_2$, so only the third stump changes its vote, and that stump never looks at $x_1$.

# %% [markdown]
# The same holds for any number of stumps. Each looks at one feature, so we can sort the terms of $f$ into two groups. Call the sum of those that ask about $x_1$ (with any constant votes) $u$, and the sum of the others $v$. However long we boost,
#
# $$f(x) = u(x_1) + v(x_2)$$
#
# Such a function is called **additive** in the features. Let us find $u$ and $v$ for the rings.
#
# > **Predict.** The inner ring, round the origin, is $+1$ and the outer ring is $-1$. What shape should $u$ have, as $x_1$ runs from left to right?

# %%
t = np.linspace(-1.3, 1.3, 500)
points = np.column_stack([t, t])  # at the point (t, t), the two sums are u(t) and v(t)
u, v = np.zeros(500), np.zeros(500)
for G, alpha in zip(rings[200].estimators_, rings[200].alphas_, strict=True):
    if G.feature == 1:  # column 1 is x₂
        v += alpha * G.predict(points)
    else:
        u += alpha * G.predict(points)

# %%
charts.curves({"u(x₁)": u, "v(x₂)": v}, t, "value of the feature", "part of the score")

# %% [markdown]
# A hill, built of steps, and so is $v$. ($u$ sits lower because it holds the constant votes.) These two curves are the *whole* model: to classify a point, read $u$ at $x_1$ and $v$ at $x_2$, and add.

# %% tags=["claim"]
assert np.allclose(u + v, rings[200].decision_function(points)), "the two curves are the model"
assert u[250] > max(u[0], u[-1]) and v[250] > max(v[0], v[-1]), "u and v are hills"

# %% [markdown]
# Each stump adds one step, of any height and at any place, so enough stumps can follow any curve in one feature. They can therefore draw any region of the form $u(x_1) + v(x_2) > 0$. The inside of a circle of radius $r$ is one:
#
# $$\bigl(r^2 - x_1^2\bigr) + \bigl(-x_2^2\bigr) > 0$$
#
# So is the region above a slanting line, $(-x_1) + x_2 > 0$, though stumps must build it as a staircase. You saw that on *diagonal* in the playground.

# %% [markdown]
# ## Four points that stumps cannot learn
#
# Put a point at each corner of a square. Label it $+1$ if exactly one of its coordinates is positive, and $-1$ otherwise. The pattern is called **XOR**, for "exclusive or".
#
# | | $x_1 = -1$ | $x_1 = +1$ |
# |:--|:-:|:-:|
# | $x_2 = +1$ | $y = +1$ | $y = -1$ |
# | $x_2 = -1$ | $y = -1$ | $y = +1$ |
#
# > **Predict.** What is the error of the best stump? And what coefficient does it get?

# %%
corners = [[-1, -1], [-1, 1], [1, -1], [1, 1]]
try:
    AdaBoostClassifier().fit(corners, [-1, 1, 1, -1])
except ValueError as refusal:
    print(refusal)

# %% [markdown]
# Each side of any cut holds as many pluses as minuses. Every stump has $e = 1/2$, so $\alpha = 0$, and AdaBoost cannot start.

# %% [markdown]
# No other way of choosing stumps and coefficients can learn XOR either. On the left, moving up must *raise* $f$, from a minus to a plus. On the right, moving up must *lower* it. But in a sum of stumps, moving up adds the same amount in every column. Any rectangle with sides along the axes gives the same contradiction, if its corners are labelled in this way.
#
# When the effect of one feature depends on the value of another, the two **interact**. A medicine that helps the young and harms the old is an interaction between dose and age. An additive score has no interactions.

# %% [markdown] tags=["optional"]
# The proof, in inequalities
#
# Suppose that some $f(x) = u(x_1) + v(x_2)$ got all four corners right. It must be positive at the two $+1$ corners, and not positive at the other two (a score of 0 counts as $-1$):
#
# $$\begin{aligned} u(-1) + v(+1) &> 0 & \qquad u(-1) + v(-1) &\le 0 \\ u(+1) + v(-1) &> 0 & u(+1) + v(+1) &\le 0 \end{aligned}$$
#
# Add the two on the left, and then the two on the right. Both give $u(-1) + u(+1) + v(-1) + v(+1)$. No number is both above 0 and at most 0, so no such $f$ exists.

# %% [markdown] tags=["exercise"]
# ### Exercise 4.2 · calculate
#
# Someone has boosted 10,000 stumps, and tells you three of the scores:
#
# $$f(1, 2) = 0.8, \qquad f(4, 2) = -0.5, \qquad f(1, 7) = 1.9$$
#
# What is $f(4, 7)$?

# %% tags=["stub"]
my_f = ...
check("4.2", my_f)

# %% [markdown] tags=["hint"]
# Draw the four points. What does moving up, from $x_2 = 2$ to $x_2 = 7$, add to $f$?

# %% [markdown] tags=["solution"]
# At $x_1 = 1$, moving up adds $v(7) - v(2) = 1.9 - 0.8 = 1.1$. It adds the same at $x_1 = 4$, which gives $0.6$. Three corners of a rectangle always determine the fourth.
#
# ```python
# my_f = -0.5 + (1.9 - 0.8)
# ```

# %% tags=["wrong"] says="Take f(1, 2) away"
my_f = 1.4

# %% tags=["wrong"] says="wrong way"
my_f = -1.6

# %% [markdown]
# ### When the failure is hidden
#
# Real data are seldom so perfectly balanced. Scatter 200 points over the square, and label them by the same rule. By luck, some stump now does a little better than a coin.

# %%
X_xor, y_xor = datasets.xor(200, seed=0)
X_new, y_new = datasets.xor(5000, seed=100)  # the test set

# %%
charts.points(X_xor, y_xor)

# %% [markdown]
# > **Predict.** After 3,000 rounds, what will the training error be? And the test error?

# %%
stumps = AdaBoostClassifier(n_estimators=3000).fit(X_xor, y_xor)
print(f"training error {1 - stumps.score(X_xor, y_xor):.1%}")
print(f"test error     {1 - stumps.score(X_new, y_new):.1%}")

# %%
charts.boundary(stumps, X_xor, y_xor)

# %% [markdown]
# Not one training mistake! No four of these points form an exact rectangle, so thousands of cuts can give single points thin stripes of their own. The ensemble has memorised the labels, and only the test set shows it.
#
# Any point $(a, b)$ and its mirror images $(-a, b)$, $(a, -b)$ and $(-a, -b)$ form an XOR rectangle, so at least one of the four is wrong. **Every sum of stumps is wrong on at least 25% of the square.**

# %% tags=["claim"]
assert stumps.score(X_xor, y_xor) > 0.95, "the ensemble memorises the labels"
assert stumps.score(X_new, y_new) <= 0.75, "a sum of stumps is wrong on at least 25%"

# %% [markdown]
# ## Asking a second question
#
# We need a learner that can look at both features. A **decision tree** asks a question like a stump's and then, depending on the answer, asks another. It ends at a **leaf**, which gives a label. Its **depth** is the largest number of questions on the way to a leaf, so a stump is a tree of depth 1.
#
# `Tree` picks the question that leaves the two sides least mixed, counting each point by its weight, and then treats each side in the same way. [Lesson 13](13_mushrooms.ipynb) has the details.

# %%
charts.tree(Tree(max_depth=2).fit(X_xor, y_xor))

# %% [markdown]
# Read it from left to right. Each leaf shows its label, and the share of the weight that reaches it. Both second questions ask whether $x_1$ is below about 0, but they draw *opposite* conclusions. The effect of $x_1$ now depends on $x_2$.
#
# The first cut should be at $x_2 = 0$, and is at $-0.23$: the tree does not look ahead, so on XOR luck decides its first question. Boosting repairs such mistakes, and needs no change to do it, since a tree takes weights and answers $\pm 1$ as a stump does. Set the depth to 2 below, and watch the test error.

# %%
labs.playground("xor", rounds=100, controls=["data", "depth", "tool", "undo"])

# %% [markdown]
# A hundred trees of depth 2 do what 3,000 stumps could not. Now choose *empty*, go back to depth 1, and add points of your own. Can you invent another pattern that defeats stumps?
#
# A path through a tree of depth 2 asks about two features at most, and so does each term of the score. **Depth sets how many features can interact; rounds set how finely the shape is drawn.**

# %% tags=["claim"]
trees = AdaBoostClassifier(Tree(2), n_estimators=100).fit(X_xor, y_xor)
assert trees.score(X_new, y_new) > 0.95, "a hundred trees of depth 2 learn XOR"

# %% [markdown]
# ## Is deeper always better?
#
# We boost stumps and trees of depth 4 on three problems: XOR, the rings, and two round clouds that overlap heavily. Both learners get the same ten training sets, so we can take lesson 3's paired differences. The table will show the mean test errors, and on how many of the ten sets depth 4 wins or loses.


# %%
def clouds(n, seed):
    return datasets.blobs(n, noise=1.0, seed=seed)


def ten_errors(make_data, learner):
    """The test error after 30 rounds, in percent, for each of ten training sets."""
    X_test, y_test = make_data(1000, seed=100)
    errors = np.zeros(10)
    for k in range(10):
        X, y = make_data(200, seed=k)
        model = AdaBoostClassifier(learner, n_estimators=30).fit(X, y)
        errors[k] = 100 * (1 - model.score(X_test, y_test))
    return errors


# %% [markdown]
# > **Predict.** On which of the three will depth 4 beat stumps: XOR, the rings, the clouds?

# %%
gaps = {}
print("          stumps   depth 4   difference   depth 4 wins   loses")
for name, make_data in [("XOR", datasets.xor), ("rings", datasets.circles), ("clouds", clouds)]:
    shallow, deep = ten_errors(make_data, Stump()), ten_errors(make_data, Tree(4))
    gap = deep - shallow
    gaps[name] = gap
    means = f"{shallow.mean():7.1f}%{deep.mean():9.1f}%{gap.mean():+13.1f}"
    print(f"{name:8}{means}{np.sum(gap < 0):15}{np.sum(gap > 0):8}")

# %% [markdown]
# Only on XOR, where it wins every time. On the rings, which are additive, the sign goes both ways and the mean difference is under one percentage point. On the clouds, depth 4 is *worse* on nearly every training set: there is no interaction to find, so the extra questions go into fitting points that lie in the wrong cloud.

# %% tags=["claim"]
assert all(gaps["XOR"] < 0), "depth 4 wins every time on XOR"
assert min(sum(gaps["rings"] < 0), sum(gaps["rings"] > 0)) >= 2, "on the rings it goes both ways"
assert abs(gaps["rings"].mean()) < 1, "on the rings the mean is under one point"
assert sum(gaps["clouds"] > 0) >= 9, "on the clouds depth 4 is worse on nearly every set"

# %% [markdown]
# ## Your turn

# %% [markdown] tags=["exercise"]
# ### Exercise 4.3 · choose
#
# Each rule says where the label is $+1$. One of them cannot be drawn by any sum of stumps. Which? Answer with its letter, in quotes.
#
# - **a.** Above a wave: $x_2 > \sin 5x_1$.
# - **b.** In one quarter of the plane: $x_1 > 0$ and $x_2 > 0$.
# - **c.** In a slanting band: $|x_1 - x_2| < 1$.
# - **d.** In a diamond: $|x_1| + |x_2| < 1$.

# %% tags=["stub"]
my_choice = ...
check("4.3", my_choice)

# %% [markdown] tags=["hint"]
# For each rule, either write it as $u(x_1) + v(x_2) > 0$, or find a rectangle whose corners are labelled like XOR.

# %% [markdown] tags=["solution"]
# The band holds $(0, 0)$ and $(2, 2)$, but not $(0, 2)$ or $(2, 0)$, and that is an XOR rectangle. The others are additive: $-\sin 5x_1 + x_2 > 0$ for the wave, $\operatorname{sign} x_1 + \operatorname{sign} x_2 - 1 > 0$ for the quarter, and $(1 - |x_1|) - |x_2| > 0$ for the diamond.
#
# ```python
# my_choice = "c"
# ```

# %% tags=["wrong"] says="constant vote"
my_choice = "b"

# %% [markdown] tags=["exercise"]
# ### Exercise 4.4 · code
#
# A deeper tree is one way to handle an interaction. The other is to hand the stumps a better feature. From `x1` and `x2`, compute a new feature `x3` on which a *single* stump gets all 200 XOR points right.

# %% tags=["stub"]
x1, x2 = X_xor.T  # the two columns
x3 = ...
check("4.4", x3)

# %% [markdown] tags=["hint"]
# The label is $+1$ where the signs of $x_1$ and $x_2$ differ. Which arithmetic operation notices that?

# %% [markdown] tags=["solution"]
# The product is negative exactly where the signs differ, so the stump "$+1$ if $x_3 \le 0$" is perfect. The score is still additive, but now one of its features holds the interaction.
#
# ```python
# x1, x2 = X_xor.T
# x3 = x1 * x2
# ```

# %% tags=["wrong"] says="still additive"
x1, x2 = X_xor.T
x3 = x1 + x2

# %% tags=["wrong"] says="The best stump"
x1, x2 = X_xor.T
x3 = np.abs(x1 - x2)

# %% [markdown] tags=["exercise"]
# ### Exercise 4.5 · explain
#
# Take three features, each $-1$ or $+1$, and let the label be their product, $y = x_1 x_2 x_3$. The eight points are the corners of a cube. Can a weighted vote of depth-2 trees get all eight right?

# %% [markdown] tags=["hint"]
# A leaf of such a tree has asked about two features at most. Which corners reach that leaf, and what are their labels? What does that make $\sum_i y_i \, G(x_i)$?

# %% [markdown] tags=["solution"]
# No. Every leaf ignores at least one feature. Flipping that feature pairs up the corners that reach the leaf, and the two in a pair have opposite labels but get the same answer. So $\sum_i y_i \, G(x_i) = 0$ for every tree. The score is a weighted sum of trees, so $\sum_i y_i \, f(x_i) = 0$ too. If all eight were right, no term of that sum would be negative and the four with $y = +1$ would be positive. Three features interact here, and it takes depth 3.

# %% [markdown]
# ## Summary
#
# - Judge a classifier by its **test error**. A training error of 0 can hide a model that has learnt almost nothing.
# - A point's weight is in proportion to $\exp(-y \, f(x))$, so weight gathers on the mistakes and near the boundary.
# - The score of stumps is **additive**: $f(x) = u(x_1) + v(x_2)$. That covers circles and slanting lines, but not XOR.
# - A tree lets as many features **interact** as its depth. Depth that the problem does not need can make the test error worse, so compare several depths. Lesson 8 shows how to choose one without using the test set.

# %% [markdown]
# ## Further reading
#
# - Jerome Friedman, Trevor Hastie and Robert Tibshirani, "Additive Logistic Regression: a Statistical View of Boosting", *Annals of Statistics* 28 (2000), reads boosting as a way of fitting additive models. It is easier after lesson 6.
#
# **Next:** AdaBoost is one of several ways to make many classifiers vote. [Lesson 5](05_ensembles.ipynb) measures what each is good for. Or go back to the [start page](00_start_here.ipynb).

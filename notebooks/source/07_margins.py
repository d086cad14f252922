# %% [markdown]
# # 7 · Margins
#
# **The training error has reached zero. What could more rounds possibly learn?**
#
# Here are the ten points after round 3, with no mistake left. Press ▶, and watch the weights and the score.

# %%
import numpy as np

from adaboost_teach import animate, datasets
from adaboost_teach.exercises import check

X, y = datasets.ten_points()

# %%
animate(X, y, rounds=9, start=(3, "vote"), panels=["weights", "vote"], controls=False)

# %% [markdown]
# AdaBoost goes on working, and the scores move away from 0. You might expect the larger model only to overfit. In this lesson you will measure what the extra rounds change. Then you will repeat the start of a famous experiment on recognising letters, explain its result, and see how far the explanation can be trusted.
#
# Allow 40 minutes. You need the edge, $\gamma = \frac12 - e$, and the exponential loss of [lesson 6](06_why_it_works.ipynb).

# %%
import pandas as pd
from sklearn.tree import DecisionTreeClassifier

from adaboost_teach import AdaBoostClassifier, charts, labs
from adaboost_teach.charts.board import game

# %% [markdown]
# ## Winning, and winning easily
#
# After three rounds every point wins its vote, but some votes are close. The coefficients are 0.4236, 0.6496 and 0.7520, or 1.825 in all. At $x = 0$ the third stump is wrong, so 58.8% of that total is right and 41.2% is wrong. The difference, $0.588 - 0.412 = 0.176$, is the point's **margin**.
#
# In $y \, f(x) = \sum_m \alpha_m \, y \, G_m(x)$, each right stump adds its coefficient and each wrong one subtracts it. So
#
# $$\text{margin} = \frac{y \, f(x)}{A}, \qquad A = \alpha_1 + \dots + \alpha_M$$
#
# It is $+1$ if every stump is right, $-1$ if every stump is wrong, and 0 in a tie.

# %%
three = AdaBoostClassifier(n_estimators=3).fit(X, y)
print(three.margins(X, y).round(3))

# %% [markdown] tags=["exercise"]
# ### Exercise 7.1 · calculate
#
# Four stumps have the coefficients 0.9, 0.6, 0.3 and 0.2. At a point whose label is $-1$, they answer $-1$, $+1$, $-1$ and $-1$. What is its margin?

# %% tags=["stub"]
my_margin = ...
check("7.1", my_margin)

# %% [markdown] tags=["hint"]
# Add up the coefficients of the right stumps, of the wrong stumps, and of all four.

# %% [markdown] tags=["solution"]
# The right stumps hold 1.4 and the wrong one 0.6, out of 2. The score $f$ is negative, but so is the label, so the margin is positive.
#
# ```python
# my_margin = (1.4 - 0.6) / 2
# ```

# %% tags=["wrong"] says="sum of the coefficients"
my_margin = 0.8

# %% tags=["wrong"] says="label"
my_margin = -0.4

# %% [markdown]
# ## Keep going
#
# We give the ten points 60 rounds. `staged_margins` returns the margins after each round.
#
# > **Predict.** Will all the margins climb towards 1?

# %%
sixty = AdaBoostClassifier(n_estimators=60).fit(X, y)
by_round = np.array(list(sixty.staged_margins(X, y)))  # a row for each round
groups = {"x = 0, 1, 2, 9": by_round[:, 0], "x = 3, 4, 5": by_round[:, 3]}
groups["x = 6, 7, 8"] = by_round[:, 6]

# %%
charts.curves(groups, ylabel="margin", logx=True)

# %% [markdown]
# No. The large margins fall and the small ones rise, though not in every round, and all approach $\frac13$.

# %% [markdown]
# ### Why the small margins grow
#
# Lesson 6 showed that a point's weight is proportional to ($\propto$) $\exp(-y \, f(x))$. Since $y \, f(x)$ is $A$ times the margin,
#
# $$w_i \;\propto\; \exp(-A \times \text{margin}_i)$$
#
# Nothing special happens at a margin of 0. The heaviest points are those with the **smallest margins**, right or wrong, and the next stump is chosen to help them.
#
# And $A$ grows in every round. Take two points whose margins differ by 0.1. When $A = 2$, one is $\exp(0.2) = 1.2$ times as heavy as the other. When $A = 40$, it is 55 times as heavy.

# %% [markdown] tags=["optional"]
# Proof that the small margins disappear
#
# Choose a level $\theta$ (theta). A point whose margin is at most $\theta$ has $y f(x) \le \theta A$, so $\exp(\theta A - y f(x))$ is at least 1 there. Elsewhere it is positive. So its mean is at least the share of such points. That mean is $\exp(\theta A)$ times the loss, $\prod Z_m$:
#
# $$\text{share}(\text{margin} \le \theta) \;\le\; \prod_m Z_m \exp(\theta \, \alpha_m)$$
#
# With $e = \frac12 - \gamma$, one factor is $\sqrt{(1 + 2\gamma)^{1 + \theta} (1 - 2\gamma)^{1 - \theta}}$. This is below 1 whenever $\theta \le \gamma$. So if every edge is at least $\gamma$, the product falls to 0, and in the end every margin is above $\gamma$.

# %% tags=["claim"]
edges = np.linspace(0.001, 0.499, 499)
factor = (1 + 2 * edges) ** (1 + edges) * (1 - 2 * edges) ** (1 - edges)
assert np.all(factor < 1), "a factor is below 1 whenever θ ≤ γ"
assert np.allclose(by_round[-1], 1 / 3, atol=0.02), "all the margins approach 1/3"

# %% [markdown] tags=["exercise"]
# ### Exercise 7.2 · code
#
# Compute all the margins of a two-class ensemble. `answers` is an array of $\pm 1$ with a row for each stump and a column for each point. `alphas` holds the coefficients and `y` the labels.


# %% tags=["stub"]
def my_margins(answers, alphas, y):
    return ...


check("7.2", my_margins)

# %% [markdown] tags=["hint"]
# `alphas @ answers` multiplies each row by its coefficient and adds up the rows. That is $f$ at every point.

# %% [markdown] tags=["solution"]
# ```python
# def my_margins(answers, alphas, y):
#     f = alphas @ answers
#     return y * f / alphas.sum()
# ```


# %% tags=["wrong"] says="sum of the coefficients"
def my_margins(answers, alphas, y):
    return y * (alphas @ answers)


# %% tags=["wrong"] says="never negative"
def my_margins(answers, alphas, y):
    return np.abs(alphas @ answers) / alphas.sum()


# %% [markdown]
# ## Edge and margin: one game
#
# Lesson 6 found an edge of $\frac16$ on the ten points, and in our 60 rounds their margins approached $\frac13$. One table connects them. It has a row for each stump and a column for each point. A cell holds $y \, G(x)$: $+1$ if the stump is right, and $-1$ if it is wrong. Here it is after round 3.

# %%
rounds = list(sixty.rounds(X, y))
answers = {"G₁": rounds[0].prediction, "G₂": rounds[1].prediction, "G₃": rounds[2].prediction}
game(answers, y, alphas=three.alphas_, w=rounds[2].w_next)

# %% [markdown]
# Average a **column**, weighted by the shares of $\alpha$, and you get that point's margin. Average a **row**, weighted by $w$, and you get $(1 - e) - e = 2\gamma$, twice that stump's edge.
#
# Now think of two players. One chooses the coefficients, and wants the *smallest margin* to be large. The other chooses the weights, and wants the *largest edge* to be small. The picture has frames round the smallest margin and twice the largest edge.

# %% [markdown]
# Average the whole table, using both the shares and the weights. Taking columns first gives an average of margins, which is at least the smallest. Taking rows first gives an average of the $2\gamma$s, which is at most the largest. It is the same number both ways. So for any coefficients and any weights,
#
# $$\text{smallest margin} \;\le\; 2 \times \text{largest edge}$$

# %% [markdown]
# After round 3 the two sides are 0.18 and 0.61. Both players can do better. Give the three stumps equal coefficients, and put equal weights on the points 3, 6 and 9.

# %%
game(answers, y, alphas=[1, 1, 1], w=[0, 0, 0, 1, 0, 0, 1, 0, 0, 1])

# %% [markdown]
# Both sides are now $\frac13$. Would another stump do better? The points 3, 6 and 9 are labelled $-$, $+$, $-$. A stump changes its answer only once, so every stump misses one of them. Under those weights no edge is above $\frac16$, and so no vote of stumps can lift every margin above $\frac13$.
#
# On any data the two sides meet when both players do their best, by von Neumann's **minimax theorem**. Write $\theta^*$ for the best possible smallest margin, and $\gamma^*$ for the best edge under the hardest weights. Then
#
# $$\theta^* = 2\gamma^*$$
#
# So the weak-learning assumption, $\gamma^* > 0$, means exactly that some vote gets every training point right.

# %% tags=["claim"]
from scipy.optimize import linprog

table = np.array([y * np.where(X[:, 0] <= t, s, -s) for t in np.arange(0.5, 10) for s in (1, -1)])
# Each player's best play is a linear programme, in which the value is 1 / the least total.
theta_star = 1 / linprog(np.ones(20), -table.T, -np.ones(10)).fun
twice_gamma_star = -1 / linprog(-np.ones(10), table, np.ones(20)).fun
assert np.allclose([theta_star, twice_gamma_star], 1 / 3), "θ* = 2γ* = 1/3 on the ten points"

# %% [markdown]
# ## The letter experiment
#
# Do larger margins help with *new* points? In 1998 Schapire, Freund, Bartlett and Lee boosted trees on 20,000 distorted capital letters. Each is described by 16 numbers, such as its width. As they did, we train on 16,000 and test on 4,000.
#
# There are 26 classes. [Lesson 9](09_many_classes.ipynb) explains the method, and today we need only two facts.
#
# - Each tree gives its coefficient to the one letter that it names. The largest total wins.
# - The margin is the true letter's share of the total, less the share of its **strongest rival**. If a true O gets 50%, Q 30% and D 20%, the margin is 0.2.

# %% [markdown] tags=["exercise"]
# ### Exercise 7.3 · calculate
#
# Five trees, with the coefficients 3, 3, 2, 1 and 1, look at a letter B. They answer B, R, R, E and B. What is the margin?

# %% tags=["stub"]
my_letter_margin = ...
check("7.3", my_letter_margin)

# %% [markdown] tags=["hint"]
# Add up the coefficients for each letter first. Only one rival counts.

# %% [markdown] tags=["solution"]
# B has 4, R has 5 and E has 1, out of 10. The margin is negative: the ensemble reads this B as an R.
#
# ```python
# my_letter_margin = (4 - 5) / 10
# ```

# %% tags=["wrong"] says="all the rivals"
my_letter_margin = (4 - 6) / 10

# %% [markdown]
# ### The run
#
# A stump can name only two letters, so the learner is a large tree from scikit-learn. `min_samples_leaf=2` stops it from memorising every training point. `SteadyTree` only rounds the weights, so that tied splits are decided alike on every computer. The cell takes a few seconds.


# %%
class SteadyTree(DecisionTreeClassifier):
    def fit(self, X, y, sample_weight):  # the weights arrive with a mean of 1
        return super().fit(X, y, np.rint(1e6 * sample_weight) + 1)


train, test = datasets.letter("train"), datasets.letter("test")  # each is a pair, (X, y)
tree = SteadyTree(criterion="entropy", min_samples_leaf=2)  # entropy does the job of Gini
letters = AdaBoostClassifier(tree, n_estimators=25, random_state=0).fit(*train)

train_margins = np.array(list(letters.staged_margins(*train)))  # a row for each round
train_error = np.mean(train_margins <= 0, axis=1)
test_error = 1 - np.array(list(letters.staged_score(*test)))

# %% [markdown]
# > **Predict.** The training error is 0 by round 5, when the test error is about 7%. By round 25 the trees together have more leaves than there are training points. What will the test error be then?

# %%
charts.curves({"train": train_error, "test": test_error}, ylabel="error", percent=True)

# %%
for m in (1, 5, 10, 25):
    print(f"round {m:2}:  training error {train_error[m - 1]:.2%}   test {test_error[m - 1]:.1%}")

# %% [markdown]
# With no training mistake left to fix, twenty more rounds lower it from 7.3% to 3.8%. On the same 4,000 letters, that is about 140 fewer mistakes.

# %% [markdown] tags=["optional"]
# Beside the published run
#
# The paper's trees came from a program called C4.5, and its rule for many classes was not ours. Its test errors, as they are usually quoted, were 8.4% at round 5, 3.3% at round 100 and 3.1% at round 1,000.
#
# We stop at 25 rounds to save time. With `n_estimators=100` the cell takes four times as long, and the test error reaches about 3%.

# %% [markdown]
# ## What went on improving
#
# The training error is the same at rounds 5 and 25, so it cannot explain the change in the test error. The *training margins* are not the same.

# %%
rows = {}
for m in (5, 10, 25):
    margins = train_margins[m - 1]
    rows[f"round {m}"] = [margins.min().round(2), np.sum(margins <= 0.4), np.sum(margins == 1)]
pd.DataFrame(rows.values(), rows.keys(), ["smallest margin", "margins ≤ 0.4", "margins of 1"])

# %% [markdown]
# As with the ten points, the smallest margins rise, and fewer points keep the largest.
#
# The lab's right-hand panel draws the margins' **cumulative distribution**: above each value, the share of points whose margin is at most that. A curve's height at 0 is the error. Drag the slider back to round 5, press ▶, and watch the lower end of the training curve move right.

# %%
labs.margins(letters, *train, *test)

# %% tags=["claim"]
perfect = np.argmax(train_error == 0)
early, late = train_margins[4], train_margins[-1]
assert train_error[perfect] == 0 and perfect < 7, "the training error is zero within a few rounds"
assert sum(G.get_n_leaves() for G in letters.estimators_) > 16000, "more leaves than points"
assert test_error[-1] < 0.65 * test_error[perfect], "the test error goes on falling"
assert late.min() > early.min() + 0.3, "the smallest margins rise"
assert np.sum(late == 1) < np.sum(early == 1), "fewer points keep the largest margin"

# %% [markdown]
# ## Why a wide margin should help
#
# We want a low **generalisation error**, the error on new points. Theory gives two upper bounds on it, which we state for two classes and without proof.
#
# Both need a measure of how flexible *one* learner is. Its **VC dimension**, $d$, is the largest number of points that it can label in every possible way. A stump on a line can give two points any labels. It cannot give three points $-$, $+$, $-$. So $d = 2$. A deep tree has a large $d$.

# %% [markdown]
# ### The bound that grows with M
#
# A vote of $M$ learners is about $M$ times as flexible as one. That gives the **VC bound**. With high probability,
#
# $$\text{generalisation error} \;\le\; \text{training error} \;+\; \text{roughly } \sqrt{\frac{M d}{N}}$$
#
# "Roughly" hides a constant and some logarithms. Once the training error is 0, more rounds only raise this bound. It warns of overfitting, and cannot explain the letters.
#
# ### The bound that does not
#
# An opinion poll can predict a clear election from a few voters, however large the country. In the same way, if the margins are wide, a small random sample of the learners nearly always votes as the whole ensemble does. So the ensemble is hardly more flexible than that small vote.
#
# This gives the **margin bound**. With high probability, for every level $\theta > 0$,
#
# $$\text{generalisation error} \;\le\; \text{share}(\text{training margin} \le \theta) \;+\; \text{roughly } \sqrt{\frac{d}{N \theta^2}}$$
#
# $M$ does not appear. If more rounds raise the margins, we can choose a larger $\theta$, and the bound *falls*.

# %% [markdown]
# To compare them, we repeat the pattern of the ten points with 2,000 points. From round 3 the training error is 0. With $\theta$ just below the smallest margin, only the two square roots remain.

# %%
N, d = 2000, 2
X_many, y_many = np.arange(N).reshape(-1, 1), np.repeat(y, 200)
long_run = AdaBoostClassifier(n_estimators=300).fit(X_many, y_many)
smallest = np.array([margins.min() for margins in long_run.staged_margins(X_many, y_many)])
M, theta = np.arange(3, 301), smallest[2:]
roots = {"VC bound": np.sqrt(M * d / N), "margin bound": np.sqrt(d / (N * theta**2))}

# %%
charts.curves(roots, M, ylabel="square-root term", logx=True)

# %% [markdown]
# Compare the shapes and not the heights, since the constants are missing. One bound grows without limit. The other becomes flat as the smallest margin approaches $\theta^*$.

# %% tags=["claim"]
assert np.all(theta > 0), "from round 3 the training error is 0"
assert abs(theta[-1] - 1 / 3) < 0.01 and theta[-1] > theta[0], "the margin bound levels off"

# %% [markdown]
# ## What margins do not promise
#
# With its constants, the margin bound is often above 100%. It suggests why boosting can resist overfitting. It does not promise that the test error falls whenever the margins rise.
#
# Here stumps learn a diagonal boundary from 200 points. On ten training sets, we compare the first round without a training mistake with round 300.

# %%
changes = []
for seed in range(10):
    seen, unseen = datasets.diagonal(200, seed=seed), datasets.diagonal(1000, seed=100 + seed)
    model = AdaBoostClassifier(n_estimators=300).fit(*seen)
    least = np.array([margins.min() for margins in model.staged_margins(*seen)])
    wrong = 1 - np.array(list(model.staged_score(*unseen)))
    first = np.argmax(least > 0)  # the first round with every margin positive
    changes.append([least[-1] - least[first], wrong[-1] - wrong[first]])

margin_change, error_change = np.array(changes).T  # paired differences
print(f"smallest margin:  {margin_change.mean():+.3f}, up on {np.sum(margin_change > 0)} of 10")
print(f"test error:       {error_change.mean():+.1%}, down on {np.sum(error_change < 0)} of 10")

# %% [markdown]
# The smallest margin rises every time, but the mean test error changes by less than one percentage point. Stumps must guess where the diagonal runs between the training points. A firmer vote on those points is not a better guess.

# %% tags=["claim"]
assert np.all(margin_change > 0), "on the diagonal the smallest margin rises every time"
assert abs(error_change.mean()) < 0.01, "but the test error changes by less than one point"

# %% [markdown]
# There are three other limits.
#
# - The learners matter. Leo Breiman built a method with larger margins than AdaBoost and a worse test error. Reyzin and Schapire traced that to its more complex trees: a larger $d$.
# - On the ten points AdaBoost approached $\theta^*$. On other data it can stay below it.
# - A point with a *wrong* label tends to have a small margin, so AdaBoost works hardest on it.

# %% [markdown] tags=["exercise"]
# ### Exercise 7.4 · predict
#
# An ensemble gets every training point right. You multiply all its coefficients by 10. What happens?
#
# - **a.** The exponential loss falls, and the margins grow tenfold.
# - **b.** The exponential loss falls, and the margins stay as they were.
# - **c.** Neither changes.

# %% tags=["stub"]
my_choice = ...  # "a", "b" or "c"
check("7.4", my_choice)

# %% [markdown] tags=["hint"]
# What happens to $y \, f(x)$, and what happens to $A$?

# %% [markdown] tags=["solution"]
# Every $y f(x)$ is positive and grows tenfold, so the loss falls. But $A$ grows tenfold too, so the margins do not move, and no prediction changes. That is why the margin divides by $A$: larger coefficients alone do not make a vote safer.
#
# ```python
# my_choice = "b"
# ```

# %% tags=["wrong"] says="grows tenfold too"
my_choice = "a"

# %% [markdown] tags=["exercise"]
# ### Exercise 7.5 · explain
#
# A friend argues: "If wide margins are good, I shall use one tree, grown until it fits every training letter. All my margins will be 1, so I shall beat your ensemble." What has gone wrong?

# %% [markdown] tags=["hint"]
# The margins really are all 1. Look at the other term of the margin bound, and at the test error of our first tree.

# %% [markdown] tags=["solution"]
# The first term is 0, but the second grows with $d$, and a tree that may grow until it fits *any* labels has an enormous VC dimension. Its unanimous vote is no evidence, since it would have been just as unanimous about random labels. Our first tree was nearly that tree, and got 14% of the test letters wrong. Margins can be compared only between ensembles of equally flexible learners.

# %% [markdown] tags=["exercise"]
# ### Exercise 7.6 · calculate
#
# Some vote of stumps gives every training point a margin of at least 0.3. Whatever the weights of the points, the *best* stump's weighted error is then at most what?

# %% tags=["stub"]
my_highest_error = ...
check("7.6", my_highest_error)

# %% [markdown] tags=["hint"]
# What does the game tell you about the largest edge? Then turn the edge into an error.

# %% [markdown] tags=["solution"]
# Under any weights, $0.3 \le 2 \times \text{largest edge}$. So some stump has $\gamma \ge 0.15$, and its error is at most 0.35.
#
# ```python
# my_highest_error = 1 / 2 - 0.3 / 2
# ```

# %% tags=["wrong"] says="twice the edge"
my_highest_error = 0.2

# %% tags=["wrong"] says="That is the edge"
my_highest_error = 0.15

# %% [markdown]
# ## Summary
#
# - For two classes, a point's **margin** is $y \, f(x) / \sum \alpha$.
# - AdaBoost's weights favour the smallest margins, so it has work to do after the training error is 0.
# - Edge and margin are two sides of one game: $\theta^* = 2\gamma^*$.
# - The VC bound grows with the number of rounds. The margin bound does not.
# - Zero training error is no reason to stop, and growing margins are no reason to go on. Decide with points that were kept out of training.

# %% [markdown]
# ## Further reading
#
# - Robert Schapire, Yoav Freund, Peter Bartlett and Wee Sun Lee, "Boosting the Margin: A New Explanation for the Effectiveness of Voting Methods", *Annals of Statistics* 26 (1998), has the experiment and the theorems.
# - Lev Reyzin and Robert Schapire, "How Boosting the Margin Can Also Boost Classifier Complexity" (2006), examines Breiman's objection.
# - Cynthia Rudin, Ingrid Daubechies and Robert Schapire, "The Dynamics of AdaBoost: Cyclic Behavior and Convergence of Margins" (2004), shows that AdaBoost can miss the largest margin.
#
# **Next:** [lesson 8](08_when_it_fails.ipynb) gives AdaBoost some wrong labels, and its attention to hard points becomes a weakness. Or go back to the [start page](00_start_here.ipynb).

# %% [markdown]
# # 1 · Ten points
#
# **Can three rules, each wrong at least three times in ten, add up to one that is never wrong?**
#
# Run the cell below with **Shift + Enter**, press ▶, and watch the bars.

# %%
from adaboost_teach import animate, datasets

animate(*datasets.ten_points(), panels=["weights"], controls=False)

# %% [markdown]
# Each rule cuts the line once. The points that it gets wrong grow heavier, so the next rule attends to them, and in the end the three rules vote. That is **AdaBoost**, short for *adaptive boosting*: it boosts weak rules into a strong one, and adapts each to the mistakes of the last.
#
# In this lesson you will work out every number in that animation by hand. The ten points are the example in Li Hang's *Statistical Learning Methods*. Afterwards you will be able to work any small problem yourself.
#
# Allow 35 minutes, and have a pencil ready. Run the cells from the top down. When you come back another day, *Run → Run All Cells* brings the pictures and the checks alive again. The [start page](00_start_here.ipynb) has a map of the course.

# %%
import numpy as np

from adaboost_teach import by_hand, charts, worked_example
from adaboost_teach.exercises import check

# %% [markdown]
# ## The problem
#
# Ten points lie on a line. Each has a position $x$ and a label $y$, which is $+1$ or $-1$. We want a **classifier**: a rule that gives the label from the position.

# %%
x = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
y = [1, 1, 1, -1, -1, -1, 1, 1, 1, -1]
charts.points(x, y)

# %% [markdown]
# From left to right, the labels come in four groups: plus, minus, plus, minus. We allow ourselves only the simplest kind of rule, a **decision stump**, or stump for short: pick a threshold, answer one label on its left and the other label on its right. For example, "$+1$ if $x \le 3.5$, else $-1$".
#
# A stump changes its answer once, and our labels change three times, so no stump can get them all right. A method that only manages rough rules like this is called a **weak learner**, and so is each rule that it finds. Books also call it the **base learner**.

# %% [markdown]
# ## Round 1
#
# ### Find the best stump
#
# AdaBoost gives each point $i$ a **weight** $w_i$, which measures how much it matters to get that point right. The weights sum to 1. At first all ten matter equally, so each has $1/10$.
#
# Write $G(x)$ for a stump's answer at $x$. The stump's **error** $e$ is the total weight of the points that it gets wrong:
#
# $$e = \sum_{i:\; G(x_i) \ne y_i} w_i$$
#
# (In this course $e$ is always an error. The exponential function is written $\exp$.)

# %% [markdown] tags=["recall"]
# All thresholds between the same two neighbours make the same mistakes, so we only try the nine midpoints. Each can face two ways, with $+1$ or $-1$ on its left. Turning it round swaps right and wrong points, so $e$ becomes $1 - e$. The search also tries giving every point the same answer.
#
# > **Predict.** How few of the ten can a stump get wrong? Does more than one threshold manage it?

# %%
steps = by_hand(x, y)  # works every round in fractions; steps[0] is round 1
steps[0].search()

# %% [markdown]
# The table turns each threshold the better way. Three mistakes is the best that a stump can do, and two thresholds manage it: 2.5 and 8.5. Either would work. In a tie, this course takes the lower threshold. So the first stump is
#
# $$G_1(x) = \begin{cases} +1 & \text{if } x \le 2.5 \\ -1 & \text{otherwise} \end{cases}$$
#
# It misses the points at 6, 7 and 8, so $e_1 = 3/10$.

# %% [markdown]
# ### Give it a coefficient
#
# We write $G_1$ and $e_1$ for round 1's stump and its error, and $G_m$ and $e_m$ for those of round $m$.
#
# In the end our stumps will vote, and better stumps should count for more. What a stump's vote counts for, its say in the result, is its **coefficient**
#
# $$\alpha = \frac12 \ln \frac{1 - e}{e}$$
#
# The fraction is the odds of being right: here 7 to 3. A stump with $e = 1/2$ is no better than tossing a coin, and gets $\alpha = \frac12 \ln 1 = 0$. As $e$ falls towards 0, $\alpha$ grows without limit.
#
# Why a logarithm, and why a half? [Lesson 6](06_why_it_works.ipynb) derives both. For now we take the formula and watch what it does.

# %%
e = 3 / 10
alpha = 0.5 * np.log((1 - e) / e)
print(f"α = {alpha:.4f}")

# %% [markdown]
# ### Reweight the points
#
# Searching again now would find the same stump. To get one that helps, we make the mistakes heavier and the other points lighter:
#
# $$w_i \leftarrow \frac{w_i \, \exp\bigl(-\alpha \, y_i \, G(x_i)\bigr)}{Z}$$
#
# Read the arrow as "becomes". The product $y_i \, G(x_i)$ is $+1$ when the stump is right and $-1$ when it is wrong. So a right point is multiplied by $\exp(-\alpha) = 0.655$, and a wrong one by $\exp(\alpha) = 1.528$.
#
# $Z$ is the sum of the ten weights after this multiplying. Dividing by it, which is called **normalising**, makes the weights sum to 1 again.

# %%
right = 0.1 * np.exp(-alpha)  # seven points
wrong = 0.1 * np.exp(+alpha)  # three points
Z = 7 * right + 3 * wrong
print(f"multiplied:  right {right:.5f}   wrong {wrong:.5f}   Z = {Z:.4f}")
print(f"normalised:  right {right / Z:.5f}   wrong {wrong / Z:.5f}")

# %% [markdown]
# Those are $1/14$ and $1/6$. To see it happen, click **reweight** under the next picture, and then **normalise**. The three ringed bars grow, and the other seven shrink.

# %%
animate(x, y, only=1, start=(1, "α"), panels=["weights"], controls=False)

# %% [markdown]
# Now add the new weights up by group. The three wrong points hold $3 \times 1/6 = 1/2$ of the weight, and the seven right ones hold $7 \times 1/14 = 1/2$.
#
# That is no accident. Half a logarithm is the logarithm of a square root, so $\exp(\alpha) = \sqrt{(1 - e)/e}$, and $\exp(-\alpha)$ is that upside down. The wrong points weigh $e$ in all and the right ones $1 - e$, so multiplying turns the two groups into
#
# $$\underbrace{e \, \sqrt{\frac{1 - e}{e}}}_{\text{wrong}} \;=\; \sqrt{e(1 - e)} \;=\; \underbrace{(1 - e) \, \sqrt{\frac{e}{1 - e}}}_{\text{right}}$$
#
# They are equal, and together they make $Z = 2\sqrt{e(1 - e)}$.

# %% [markdown]
# So the update always hands **half of the weight to the mistakes**. The wrong points go from a total of $e$ to $1/2$, and the right ones from $1 - e$ to $1/2$. That gives a short cut for pen and paper, with no exponentials:
#
# $$w_i \leftarrow \frac{w_i}{2e} \;\text{ if wrong}, \qquad w_i \leftarrow \frac{w_i}{2(1 - e)} \;\text{ if right}$$
#
# Here is the round in one table. Its last row is the **score**, the sum of the votes so far: $f_1(x) = \alpha_1 G_1(x)$. The stumps voting together are called the **ensemble**. Its answer is the sign of $f$: $+1$ where $f$ is positive, and $-1$ where it is negative.

# %%
steps[0].update()

# %% [markdown] tags=["exercise", "recall"]
# ### Exercise 1.1 · calculate
#
# Under the new weights, what is the error of the stump "$+1$ if $x \le 4.5$, else $-1$"?
#
# Replace the `...` with a fraction such as `2/7`, or a decimal, and run the cell.

# %% tags=["stub"]
my_error = ...
check("1.1", my_error)

# %% [markdown] tags=["hint"]
# Write the stump's ten answers under the ten labels. For each point where they differ, look up "w after" in the table.

# %% [markdown] tags=["solution"]
# It misses $x = 3, 4$, which weigh $1/14$ each, and $x = 6, 7, 8$, which weigh $1/6$ each. That makes $9/14$.
#
# ```python
# my_error = 2 * (1 / 14) + 3 * (1 / 6)
# ```

# %% tags=["wrong"] says="counts the mistakes"
my_error = 5 / 10

# %% [markdown] tags=["recall"]
# ## Round 2
#
# The points and the candidate stumps are the same as before. Only the weights have changed.
#
# > **Predict.** What is the error of $G_1$ now? And which threshold will win, when missing 6, 7 and 8 is so costly?

# %%
steps[1].search()

# %% [markdown]
# The old winner, 2.5, now has error $1/2$: under these weights it is as useless as a coin. This is how AdaBoost forces each stump to bring something new.
#
# The threshold 8.5 also makes three mistakes, but they are light ones, so $e_2 = 3 \times 1/14 = 3/14$. A lower error earns a larger coefficient.

# %% [markdown]
# Step through the round with the button to the right of ▶. The middle panel draws the errors of that table, and this time it is the bars at 3, 4 and 5 that grow.

# %%
animate(x, y, only=2, start=(2, "stump"), controls=False)

# %% [markdown]
# Here is the same round in numbers. The score becomes $f_2(x) = \alpha_1 G_1(x) + \alpha_2 G_2(x)$.

# %%
steps[1].update()

# %% [markdown]
# Check one weight with the short cut. The point at 3 was missed, so it goes from $\frac{1}{14}$ to $\frac{1}{14} \big/ \frac{6}{14} = \frac16$.
#
# The ensemble still makes three mistakes, only different ones. With two voters, the one with the larger coefficient always wins. Yet look at the size of $f_2$: it is $1.073$ where the stumps agree and only $0.226$ where they disagree. A third voter could change the sign where $f_2$ is small, and leave it where $f_2$ is large.
#
# ## Round 3
#
# The heaviest points are now 3, 4 and 5, followed by 6, 7 and 8. The next stump will want to get both groups right.

# %%
steps[2].search()

# %% [markdown]
# This stump faces the other way: $-1$ on the left. It makes *four* mistakes, more than either stump before it, and still has the lowest error so far, $4 \times 1/22 = 2/11$. AdaBoost weighs mistakes; it does not count them.
#
# > **Predict.** $G_3$ is wrong at $x = 0$, and has the largest coefficient: 0.75, against 0.42 and 0.65. Will it spoil the ensemble's answer there?

# %%
steps[2].update()

# %% [markdown]
# It does not. At $x = 0$ the other two outvote it: $0.4236 + 0.6496 - 0.7520 = +0.321$. The sign of $f_3$ now matches $y$ at all ten points, so we stop.

# %% [markdown]
# Go to the step called **vote**, and watch the bottom panel. The third stump pulls the score at 3, 4 and 5 below zero, and the last rings vanish.

# %%
animate(x, y, only=3, start=(3, "stump"), controls=False)

# %% [markdown]
# ## The final classifier
#
# $$f(x) = \sum_{m=1}^{3} \alpha_m G_m(x), \qquad G(x) = \operatorname{sign} f(x)$$
#
# Here $G$, with no subscript, is the whole ensemble, the **strong learner** that the weak ones have made. Each stump is wrong somewhere, but no two are wrong in the same place, and any two together outweigh the third.

# %%
steps.summary()

# %% [markdown]
# ## Watch it happen
#
# Here are all three rounds in one animation. Press ▶, or click the picture and step with the arrow keys. Follow the point at $x = 7$: its weight grows in round 1, when it is missed, and shrinks in the two rounds that get it right. Then watch $f(x)$. Each stump adds one step to it, until it crosses zero in just the three places where the labels change.
#
# The switch at the top is explained in the next section.

# %%
animate(x, y, controls=["numbers"])

# %% [markdown]
# ## Why the book says 0.7514
#
# Our $\alpha_3$ is 0.7520 and Li Hang's is 0.7514, because the book rounds the weights after each round and carries on from what it wrote. Rounding in the same way gives its three values exactly. **Book's rounding**, in the animation above, does so too.

# %%
worked_example().summary()

# %% [markdown] tags=["optional"]
# If you have the book open: its rounding, and its misprints
#
# The book keeps five decimals after round 1 and four after round 2, as `by_hand(x, y, places=(5, 4))` does. Both classifiers give the same answer for every $x$.
#
# Printings differ, so your copy may hold weights that are not in our tables. None of them changes a threshold.
#
# | In some copies | Exactly | Where it comes from |
# |:--|:--|:--|
# | 0.0715 and 0.1666 | $1/14$ and $1/6$ | Rounding before dividing by $Z$: $0.0655 / 0.9166$ and $0.1527 / 0.9166$ |
# | 0.1060 | $7/66$, or 0.1061 | Cutting off the fifth decimal, or sharing out what the other seven weights leave |
# | 0.01667 | $1/6$, or 0.1667 | A misprint |

# %% [markdown]
# ## A first look at the plane
#
# Nothing in the method needs the points to lie on a line. A point can have several measurements, called **features**, such as a height and an age. With two, $x_1$ and $x_2$ (these subscripts number features, not points), a stump picks one of them and a threshold. So it cuts the plane with a vertical or a horizontal line.
#
# Step through the three rounds. The left panel shows the round's stump, with rings on its mistakes, and each marker's area is its weight. The middle panel shows the ensemble.

# %%
X_plane, y_plane = datasets.toy_plane()
animate(X_plane, y_plane, controls=["data"])

# %% [markdown]
# Again each stump misses three points, those points grow, and the next cut goes where it gets them right. After three rounds, the three straight cuts have made a boundary with corners that separates the classes. `by_hand(X_plane, y_plane)` shows the arithmetic.
#
# The right-hand panel follows the ensemble's **training error**: the share of the ten points that it gets wrong, with no weights. The dashed line, the product of the $Z$s so far, is an upper bound: the training error is never above it, as lesson 6 proves. Now choose another set of points under **Data**, and play again.
#
# ## Your turn

# %% [markdown] tags=["exercise"]
# ### Exercise 1.2 · calculate
#
# A stump has error $e = 0.1$. What is its coefficient $\alpha$?

# %% tags=["stub"]
my_alpha = ...
check("1.2", my_alpha)

# %% [markdown] tags=["hint"]
# The odds are 9 to 1. In NumPy the natural logarithm is `np.log`.

# %% [markdown] tags=["solution"]
# $\alpha = \frac12 \ln \frac{0.9}{0.1} = \frac12 \ln 9 = \ln 3 = 1.0986$.
#
# ```python
# my_alpha = 0.5 * np.log(0.9 / 0.1)
# ```

# %% tags=["wrong"] says="½ in front is missing"
my_alpha = 2.197

# %% tags=["wrong"] says="log₁₀"
my_alpha = 0.477

# %% [markdown] tags=["exercise"]
# ### Exercise 1.3 · code
#
# Write the weight update for all the points at once. `w`, `y` and `G` are NumPy arrays with one entry for each point: its weight, its label and the stump's answer. `alpha` is that stump's coefficient. Return the new weights, normalised.


# %% tags=["stub"]
def new_weights(w, y, G, alpha):
    return ...


check("1.3", new_weights)

# %% [markdown] tags=["hint"]
# Take two steps, and no loop. First multiply: `y * G` is already $+1$ or $-1$ at each point. Then find $Z$ with `.sum()`.

# %% [markdown] tags=["solution"]
# ```python
# def new_weights(w, y, G, alpha):
#     multiplied = w * np.exp(-alpha * y * G)
#     Z = multiplied.sum()
#     return multiplied / Z
# ```


# %% tags=["wrong"] says="normalising is missing"
def new_weights(w, y, G, alpha):
    return w * np.exp(-alpha * y * G)


# %% tags=["wrong"] says="sign in the exponent"
def new_weights(w, y, G, alpha):
    multiplied = w * np.exp(alpha * y * G)
    return multiplied / multiplied.sum()


# %% [markdown] tags=["exercise", "recall"]
# ### Exercise 1.4 · calculate
#
# A classifier is for points that it has not seen. A new point arrives at $x = 4.2$. What is $f(4.2)$ after the three rounds?

# %% tags=["stub"]
my_f = ...
check("1.4", my_f)

# %% [markdown] tags=["hint"]
# Ask each of the three stumps for its answer at 4.2, multiply each answer by that stump's $\alpha$, and add.

# %% [markdown] tags=["solution"]
# $G_1$ votes $-1$, $G_2$ votes $+1$ and $G_3$ votes $-1$. The sum is $-0.526$, the same as at 3, 4 and 5, because $f$ only changes at a threshold.
#
# ```python
# my_f = -0.4236 + 0.6496 - 0.7520
# ```

# %% tags=["wrong"] says="That is the class"
my_f = -1

# %% [markdown] tags=["exercise"]
# ### Exercise 1.5 · calculate
#
# We stopped when no point was wrong, but nothing prevents a fourth round. After round 3 the weights are $1/8$ at $x = 0, 1, 2, 9$, $11/108$ at $x = 3, 4, 5$, and $7/108$ at $x = 6, 7, 8$. Which threshold would round 4 choose, and with what error?

# %% tags=["stub"]
my_threshold = ...
my_fourth_error = ...
check("1.5", (my_threshold, my_fourth_error))

# %% [markdown] tags=["hint"]
# A threshold inside a group of equal labels can be improved by sliding it to one end, so try 2.5, 5.5 and 8.5. You know which points each of them misses.

# %% [markdown] tags=["solution"]
# The threshold 2.5 misses 6, 7 and 8, which weigh $3 \times 7/108 = 7/36$. The threshold 8.5 costs $3 \times 11/108 = 11/36$, and 5.5 has just been used, so it costs $1/2$. [Lesson 7](07_margins.ipynb) shows why such extra rounds can be worth having.
#
# ```python
# my_threshold = 2.5
# my_fourth_error = 7 / 36
# ```

# %% tags=["wrong"] says="counts the mistakes"
my_threshold, my_fourth_error = 2.5, 0.3

# %% tags=["wrong"] says="another threshold"
my_threshold, my_fourth_error = 8.5, 11 / 36

# %% [markdown] tags=["exercise"]
# ### Exercise 1.6 · explain
#
# AdaBoost is free to reuse a stump. Could it ever choose the same one in two rounds *in a row*, and gain by it? Answer in a sentence or two.

# %% [markdown] tags=["hint"]
# What is a stump's error straight after its own round? What coefficient goes with that error?

# %% [markdown] tags=["solution"]
# No. The update gives the stump's mistakes exactly half of the weight, so its error in the next round is $1/2$. Any stump that beats a coin is preferred. If there is none, then $\alpha = 0$, neither the vote nor the weights would change, and AdaBoost stops.

# %% [markdown]
# ## Summary
#
# Start with equal weights. Each round $m$ then goes once along this chain, and hands its last link to the next round:
#
# $$\text{weights } w \;\longrightarrow\; \text{stump } G_m \;\longrightarrow\; \text{error } e_m \;\longrightarrow\; \text{coefficient } \alpha_m \;\longrightarrow\; \text{new weights } w$$
#
# | Step | Formula |
# |:--|:--|
# | Find the stump with the least weighted error | $e_m = \sum_{\text{wrong}} w_i$ |
# | Give it a coefficient | $\alpha_m = \frac12 \ln \bigl((1 - e_m) / e_m\bigr)$ |
# | Reweight, so that its mistakes hold half | $w_i \leftarrow w_i \exp(-\alpha_m y_i G_m(x_i)) / Z_m$ |
# | Add its vote to the score | $f_m = f_{m-1} + \alpha_m G_m$ |
#
# The classifier is the sign of the final $f$. Two kinds of number do the work: $w$ weighs the *points*, and $\alpha$ weighs the *stumps*.

# %% [markdown]
# ## Further reading
#
# - Li Hang, *Statistical Learning Methods* (李航《统计学习方法》), section 8.1, is the source of the ten points. It writes the weights of round $m$ as $D_m$.
# - Yoav Freund and Robert Schapire, "A Short Introduction to Boosting" (1999), is a gentle account by AdaBoost's inventors.
#
# **Next:** try a fresh problem on paper in [practice](practice.ipynb), which checks each number. In this lesson a table found the best stump for us; [lesson 2](02_stumps.ipynb) opens that search, and makes it fast. Or go back to the [start page](00_start_here.ipynb).

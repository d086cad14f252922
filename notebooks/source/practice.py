# %% [markdown]
# # Practice
#
# **Could you run AdaBoost on points that you have never seen?**
#
# This notebook deals problems like the one in [lesson 1](01_ten_points.ipynb), as many as you want, and checks each number as you go. Every problem has 8 to 12 points, on a line or in the plane, and is solved in three rounds with no ties. Allow 20 minutes for your first, with pencil and paper.
#
# The number in `Practice(4)` chooses the problem. Problems 4, 5, 7 and 13 are on a line, and 1, 2, 3 and 6 in the plane. For another, change the number, run the cell again, and put your new answers in the cells below. Each verdict names the problem that it judged.

# %%
from adaboost_teach.worksheets import Practice

problem = Practice(4)
problem

# %% [markdown]
# ## What to do in each round
#
# Start with equal weights, $w_i = 1/N$. Then, three times:
#
# 1. Find the stump $G$ with the least error $e$, the total weight of the points that it misses. Try each threshold halfway between neighbouring values, of each feature, facing either way.
# 2. Work out its coefficient, $\alpha = \frac12 \ln \frac{1 - e}{e}$, and $Z = 2\sqrt{e(1 - e)}$.
# 3. Reweight: $w_i \leftarrow w_i \exp(-\alpha \, y_i \, G(x_i)) / Z$. In fractions that is $w_i / (2e)$ for a wrong point and $w_i / (2(1 - e))$ for a right one.

# %% [markdown]
# ## How to write your answers
#
# | Answer | Example | Meaning |
# |:--|:--|:--|
# | `stump` | `("x", 2.5, +1)` | $+1$ if $x \le 2.5$, else $-1$. In the plane the feature is `"x1"` or `"x2"`. |
# | `e`, `alpha`, `Z` | `3/14` or `0.2143` | A fraction, or a decimal to three places or more. You may carry your own rounded numbers forward. |
# | `weights` | `[1/14] * 6 + [1/6] * 3 + [1/14]` | The weights after the round, in the order of the table. |
#
# You need not fill in everything at once. Replace one `...`, run the cell, and go on when it is right.

# %% [markdown]
# ## Round 1

# %%
problem.check(
    1,
    stump=...,
    e=...,
    alpha=...,
    Z=...,
    weights=...,
)

# %% [markdown]
# Before you go on, add up the new weights of the points that the stump missed. They should come to $1/2$.

# %% [markdown]
# ## Round 2
#
# The stump with the fewest mistakes may no longer be the best. Weigh the mistakes.

# %%
problem.check(
    2,
    stump=...,
    e=...,
    alpha=...,
    Z=...,
    weights=...,
)

# %% [markdown]
# ## Round 3

# %%
problem.check(
    3,
    stump=...,
    e=...,
    alpha=...,
    Z=...,
    weights=...,
)

# %% [markdown]
# ## The vote
#
# Work out $f(x) = \alpha_1 G_1(x) + \alpha_2 G_2(x) + \alpha_3 G_3(x)$ at each point, to three decimals, and give the values as a list.

# %%
problem.check_scores(...)

# %% [markdown]
# ## If you are stuck
#
# Fill in one answer at a time: the check names the usual mistakes. Each round goes just as those of [lesson 1](01_ten_points.ipynb) do.

# %% [markdown] tags=["solution"]
# `problem.solution()[0]` shows the whole of round 1, and `problem.solution()` all three rounds. To watch your problem being solved, run `from adaboost_teach import animate` and then `animate(problem.X, problem.y)`.

# %% [markdown]
# ## Your own points
#
# `Practice.of(X, y)` makes a problem from your book's points, or your lecturer's. Write it in place of `Practice(4)`, for example as `Practice.of([1, 2, 3, 4, 5, 6], [1, 1, -1, -1, -1, 1])`. It tells you how many rounds to work, and what to do if stumps tie. Use one `problem.check` cell for each round.
#
# When you can do a problem without help, go on to [lesson 2](02_stumps.ipynb), or back to the [start page](00_start_here.ipynb).

# %% [markdown]
# # Homework: check your book's problem
#
# **Your answer differs from your friend's. Which of you is right, and where does the difference start?**
#
# Work your problem on paper first. Then find it here, and compare one round at a time. You need only [lesson 1](01_ten_points.ipynb), which works Li Hang's ten points. Allow 10 minutes for a problem.
#
# - Li Hang's [job applicants](#Job-applicants)
# - Zhou Zhihua's [watermelons](#Watermelons)
# - Harrington's [five points](#Five-points)
# - [A resampled table](#A-resampled-table), in StatQuest's way
# - [Your own table](#Your-own-table), and [why answers differ](#Why-answers-differ)
# - [Your book and this course](#Your-book-and-this-course): symbols, equations and sections

# %%
from adaboost_teach import AdaBoostClassifier, Stump, Tree, animate, by_hand, charts, datasets

# %% [markdown]
# ## Job applicants
#
# Exercise 8.1 of Li Hang's *Statistical Learning Methods* (李航《统计学习方法》). Ten applicants have a grade for fitness (`body`: 1 is a pass), for `skill` and for `potential` (1 is the best). Two are accepted, with $y = +1$. Press ▶, or step through a round.

# %%
applicants, accepted = datasets.job_applicants(named=True)
animate(applicants, accepted, controls=False)

# %% [markdown]
# `by_hand` works the same rounds in fractions. Here is a line for each.

# %%
applicant_steps = by_hand(applicants, accepted)
applicant_steps.summary()

# %% [markdown]
# In round 1 the best stump asks no question. Rejecting everyone makes two mistakes, and every threshold makes at least three. This is a **constant vote**.
#
# Find the first round in which you differ, and open it. `[0]` is round 1, `[1]` is round 2, and so on. `search` lists the stumps, and `update` the weights.

# %%
applicant_steps[0].search()

# %%
applicant_steps[0].update()

# %% [markdown]
# ### If you began with another stump
#
# Perhaps your course allows no constant vote, and you took `skill ≤ 1.5` and then `potential ≤ 1.5`. Then all your numbers differ from those above. Give your own stumps, one for each round. `by_hand` uses them; if you ask for more rounds, it chooses the rest.

# %%
my_stumps = [("skill", 1.5), ("potential", 1.5)]
by_hand(applicants, accepted, rounds=2, stumps=my_stumps).summary()

# %% [markdown]
# ## Watermelons
#
# Data set 3.0α of Zhou Zhihua's *Machine Learning* (周志华《机器学习》, table 4.5). Seventeen melons are good or not, and each has a density and a sugar content. A marker's area is its weight. For Chinese names, use `watermelons(chinese=True)`.

# %%
melons, good = datasets.watermelons()
animate(melons, good, controls=False)

# %%
melon_steps = by_hand(melons, good)
melon_steps.summary()

# %% [markdown]
# The first three errors are exactly $3/17$, $5/28$ and $29/138$. Open a round as before, with `melon_steps[0].update()`.
#
# The book's figure 8.4 draws ensembles of 3, 5 and 11 stumps. Here are ours. They need not match it line for line: ours choose by least error, and a tree program usually chooses by entropy or Gini. `by_hand(melons, good, criterion="entropy")` works it that way.

# %%
sizes = {f"{M} stumps": AdaBoostClassifier(n_estimators=M).fit(melons, good) for M in (3, 5, 11)}
charts.boundary(sizes, melons, good)

# %% [markdown]
# ### With unpruned trees
#
# The book's exercise 8.3 asks for the same with unpruned trees, which grow until every leaf holds one class.
#
# > **Predict.** You ask for 11 rounds. How many will AdaBoost run?

# %%
unpruned = AdaBoostClassifier(Tree(max_depth=None), n_estimators=11).fit(melons, good)
print("rounds run:", len(unpruned.alphas_))
print("error of the first tree:", unpruned.errors_[0])

# %% [markdown]
# One. The first tree makes no mistake, so there is nothing to reweight, and the formula for $\alpha$ divides by 0. To see any boosting, limit the depth.

# %% tags=["claim"]
assert list(unpruned.errors_) == [0], "the first tree makes no mistake"
assert [str(s.error) for s in melon_steps[:3]] == ["3/17", "5/28", "29/138"], "the first errors"

# %% [markdown]
# ## Five points
#
# The small example in chapter 7 of Peter Harrington's *Machine Learning in Action*.

# %%
X_five, y_five = datasets.five_points()
animate(X_five, y_five, controls=False)

# %%
by_hand(X_five, y_five).summary()

# %% [markdown]
# The book's program finds the same coefficients, but prints the thresholds 1.3, 1.0 and 0.9. It tries evenly spaced thresholds, where we try midpoints, and both split these five points in the same way. Its 0.9 lies below every point, so that stump is a constant vote. `Stump(grid=10)` searches as the book does.

# %%
as_the_book = AdaBoostClassifier(Stump(grid=10), n_estimators=3).fit(X_five, y_five)
print(as_the_book.table())

# %% [markdown]
# ## A resampled table
#
# StatQuest's video "AdaBoost, Clearly Explained" differs from lesson 1 in two ways. It chooses each stump by Gini impurity, a measure of how mixed its two sides are ([lesson 2](02_stumps.ipynb)). And after a round it **resamples**: it draws a new table, in which heavy rows tend to appear several times, and gives all its rows equal weights.
#
# Our eight patients are made up, and are not the video's. A draw is random, so you must give yours. Suppose that after round 1 you drew patients 3, 1, 6, 3, 6, 4, 7 and 2. Python counts from 0, so subtract 1 from each.

# %%
patients, flu = datasets.patients()
drawn = [2, 0, 5, 2, 5, 3, 6, 1]

# %%
animate(patients, flu, criterion="gini", draws=[drawn], controls=False)

# %%
patient_steps = by_hand(patients, flu, criterion="gini", draws=[drawn])
patient_steps.summary()

# %% [markdown]
# Round 2 works on the drawn table, so its weights start at $1/8$ again. Its error is measured on that table too, which is a simplification: standard resampling ([lesson 5](05_ensembles.ipynb)) only trains on the draw, and measures $e$ on all the original rows with their weights. `patient_steps[1].search()` shows its Gini values. For a third round, add a second list to `draws`, with row numbers of the *drawn* table.

# %%
patient_steps[1].update()

# %% [markdown]
# ## Your own table
#
# Replace these columns and labels with yours, and run the four cells. A column may hold numbers or words, and the labels may be any two values. `by_hand` takes up to 100 rows and 10 columns.

# %%
my_table = {
    "sky": ["sun", "sun", "rain", "rain", "sun", "rain"],
    "wind": [5, 30, 10, 25, 20, 15],
}
my_labels = ["walk", "stay", "walk", "stay", "walk", "stay"]
my_choices = {"criterion": "error"}  # the next section lists more

my_steps = by_hand(my_table, my_labels, **my_choices)
my_steps.summary()

# %%
m = 1  # the round to open
my_steps[m - 1].search()

# %%
my_steps[m - 1].update()

# %%
animate(my_table, my_labels, **my_choices, controls=False)

# %% [markdown]
# `my_steps` alone shows every round, and `print(my_steps.to_latex())` or `to_markdown()` gives all the steps as text. For a table in a file, run `adaboost-teach solve FILE --target COLUMN` in a terminal.

# %% [markdown]
# ## Why answers differ
#
# Two correct answers can differ. Look at the *first* number that does.
#
# | What you see | Likely cause | In `my_choices` |
# |:--|:--|:--|
# | Another stump, with the same error | A tie | `"stumps": [("wind", 22.5)]` |
# | Another stump, with a larger error | Chosen by impurity | `"criterion": "gini"` or `"entropy"` |
# | The last decimals | Rounded weights | `"places": 4` |
# | Every score has the other sign | The other label is $+1$ | `"positive": "stay"` |
# | Equal weights in round 2 | Resampling | `"draws": [[0, 1, 4, 4, 4, 5]]` |
# | Every $\alpha$ is doubled | Hastie's or scikit-learn's convention | Nothing: the classifier is the same |

# %% [markdown]
# If none fits, test your own numbers. After each update the weights must sum to 1, and the stump's mistakes must hold exactly half. Check too that you used $\ln$, and not $\log_{10}$.

# %% [markdown]
# ## Your book and this course
#
# ### Symbols
#
# "Hastie" is *The Elements of Statistical Learning*, second edition. Harrington's names are those of his program, and StatQuest's are those of its video. A dash means that we list nothing, and not that the book has nothing.
#
# | Here | Li Hang | Zhou | Hastie | Harrington | StatQuest |
# |:--|:--|:--|:--|:--|:--|
# | Round $m$ of $M$ | $m$, $M$ | $t$, $T$ | $m$, $M$ | `i`, `numIt` | – |
# | $N$ points | $N$ | $m$ | $N$ | `m` | – |
# | Label $y$ | $y$ | $y$ or $f(x)$ | $y$ | `classLabels` | – |
# | Weight $w_i$ | $w_{mi}$, in $D_m$ | $\mathcal{D}_t(x)$ | $w_i$ | `D` | Sample weight |
# | Weak learner $G_m$ | $G_m$ | $h_t$ | $G_m$ | `classEst` | Stump |
# | Error $e_m$ | $e_m$ | $\epsilon_t$ | $\text{err}_m$ | `error` | Total error |
# | Coefficient $\alpha_m$ | $\alpha_m$ | $\alpha_t$ | $\beta_m$ | `alpha` | "Amount of say" |
# | Score $f$ | $f$ | $H$ | $f$ | `aggClassEst` | – |

# %% [markdown]
# Take care with two of them. **Zhou's $f$ is the true label**, and not the score. **Hastie's $\alpha_m$ is twice ours**, and his update multiplies only the mistakes, by $\exp(\alpha_m)$. After normalising, the weights are the same as ours.
#
# ### Equations
#
# Numbers may differ in your edition.
#
# | Formula | Li Hang | Zhou | Hastie | Here |
# |:--|:--|:--|:--|:--|
# | The error $e$ | (8.1) | Figure 8.3, line 4 | (10.13) | [Lesson 1](01_ten_points.ipynb) |
# | The coefficient $\alpha$ | (8.2) | (8.11) | (10.12) | [Lesson 1](01_ten_points.ipynb) |
# | The new weights | (8.4) | (8.19) | (10.14) | [Lesson 1](01_ten_points.ipynb) |
# | The weighted vote | (8.6), (8.7) | (8.4) | (10.1) | [Lesson 1](01_ten_points.ipynb) |
# | Exponential loss | (8.20) | (8.5) | (10.8) | [Lesson 6](06_why_it_works.ipynb) |
# | Training error $\le \prod Z$ | (8.9) | – | – | [Lesson 6](06_why_it_works.ipynb) |
# | $f$ is half the log-odds | – | (8.7) | (10.16) | [Lesson 6](06_why_it_works.ipynb) |

# %% [markdown]
# ### Sections
#
# | Topic | Li Hang | Zhou | Hastie | Harrington | Here |
# |:--|:--|:--|:--|:--|:--|
# | The algorithm | 8.1 | 8.2 | 10.1 | 7.2, 7.4, 7.5 | [Lesson 1](01_ten_points.ipynb), [3](03_build_it.ipynb) |
# | Finding a stump | – | – | – | 7.3 | [Lesson 2](02_stumps.ipynb) |
# | Voting and bagging | – | 8.1, 8.3, 8.4 | – | 7.1 | [Lesson 5](05_ensembles.ipynb) |
# | Deriving AdaBoost | 8.3 | 8.2 | 10.2–10.5 | – | [Lesson 6](06_why_it_works.ipynb) |
# | Training error's upper bound | 8.2 | – | – | – | [Lesson 6](06_why_it_works.ipynb) |
# | Robust losses, shrinkage | – | – | 10.6, 10.12 | – | [Lesson 8](08_when_it_fails.ipynb), [11](11_gradient_boosting.ipynb) |
# | Boosting trees, gradient boosting | 8.4 | – | 10.9, 10.10 | – | [Lesson 11](11_gradient_boosting.ipynb) |
# | Horse colic, unequal costs | – | – | – | 7.6, 7.7 | [Lesson 12](12_diagnosis.ipynb) |
#
# StatQuest's video matches lesson 1, with Gini in lesson 2 and resampling in lesson 5.

# %% [markdown]
# **Next:** [practice](practice.ipynb) makes new problems, and checks each of your numbers. Or go back to the [start page](00_start_here.ipynb).

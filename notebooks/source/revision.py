# %% [markdown]
# # Revision
#
# **Could you answer the questions that an exam or an interview asks about AdaBoost?**
#
# Here are 40 short ones, in six groups. Allow 45 minutes, or take one group at a time. Try each without looking anything up.
#
# Replace the `...` with a letter in quotes, such as `"a"`, or with a number, and run the cell. A wrong letter is told why it is wrong. Each hint is a link to the section that teaches the answer. Run the next cell first.

# %%
import numpy as np

from adaboost_teach.exercises import check

print(np.log(10).round(4))  # use this line as a calculator: np.log is ln

# %% [markdown]
# ## One round

# %% [markdown] tags=["exercise"]
# ### Question R.1
#
# What does AdaBoost change between one round and the next, so that it gets a different learner?
#
# - **a.** The labels of the points that were missed.
# - **b.** The features that the learner may use.
# - **c.** The weights of the training points.
# - **d.** The coefficients of the earlier learners.

# %% tags=["stub"]
answer = ...
check("R.1", answer)

# %% [markdown] tags=["hint"]
# See [lesson 1, “Reweight the points”](01_ten_points.ipynb#Reweight-the-points).

# %% [markdown] tags=["solution"]
# ```python
# answer = "c"
# ```
#
# The mistakes grow heavier, so another learner has the least weighted error.

# %% [markdown] tags=["exercise"]
# ### Question R.2
#
# Four points have the weights 0.4, 0.3, 0.2 and 0.1. A stump gets the first point right, the second wrong, the third right and the fourth wrong. What is its error $e$?

# %% tags=["stub"]
answer = ...
check("R.2", answer)

# %% [markdown] tags=["hint"]
# See [lesson 1, “Find the best stump”](01_ten_points.ipynb#Find-the-best-stump).

# %% [markdown] tags=["solution"]
# ```python
# answer = 0.3 + 0.1
# ```
#
# The error is the total weight of the points that are wrong.

# %% [markdown] tags=["exercise"]
# ### Question R.3
#
# A stump has the error $e = 0.25$. What is its coefficient $\alpha$, in this course's notation?

# %% tags=["stub"]
answer = ...
check("R.3", answer)

# %% [markdown] tags=["hint"]
# See [lesson 1, “Give it a coefficient”](01_ten_points.ipynb#Give-it-a-coefficient).

# %% [markdown] tags=["solution"]
# ```python
# answer = np.log(0.75 / 0.25) / 2
# ```
#
# The odds of being right are 3 to 1, and α is half of their logarithm.

# %% [markdown] tags=["exercise"]
# ### Question R.4
#
# A stump has the error $e = 0.2$. One of the points that it misses has the weight 0.05. What does that point weigh after the update, normalised?

# %% tags=["stub"]
answer = ...
check("R.4", answer)

# %% [markdown] tags=["hint"]
# See [lesson 1, “Reweight the points”](01_ten_points.ipynb#Reweight-the-points).

# %% [markdown] tags=["solution"]
# ```python
# answer = 0.05 / (2 * 0.2)
# ```
#
# A wrong point's weight is divided by 2e.

# %% [markdown] tags=["exercise"]
# ### Question R.5
#
# After the update, what is the weighted error of the stump that was just chosen?
#
# - **a.** Exactly $1/2$, whatever its error was.
# - **b.** Still $e$, since it makes the same mistakes.
# - **c.** $1 - e$, since the two groups swap weights.
# - **d.** Below $e$, since each round lowers the error.

# %% tags=["stub"]
answer = ...
check("R.5", answer)

# %% [markdown] tags=["hint"]
# See [lesson 1, “Round 2”](01_ten_points.ipynb#Round-2).

# %% [markdown] tags=["solution"]
# ```python
# answer = "a"
# ```
#
# Its mistakes now hold half of the weight, so the next round needs another stump.

# %% [markdown] tags=["exercise"]
# ### Question R.6
#
# With two classes, a stump has the weighted error 0.7. What is the best use of it?
#
# - **a.** Discard it, since it holds no information.
# - **b.** Keep it as it is, with a small positive coefficient.
# - **c.** Reset the weights to $1/N$, and try it again.
# - **d.** Swap its two answers, which gives the error 0.3.

# %% tags=["stub"]
answer = ...
check("R.6", answer)

# %% [markdown] tags=["hint"]
# See [lesson 1, “Find the best stump”](01_ten_points.ipynb#Find-the-best-stump).

# %% [markdown] tags=["solution"]
# ```python
# answer = "d"
# ```
#
# Turning it round swaps its right and wrong points. A negative α does the same.

# %% [markdown] tags=["exercise"]
# ### Question R.7
#
# Three stumps have the coefficients 0.9, 0.5 and 0.3. At a new point they vote $-1$, $+1$ and $+1$. What is the score $f$ there?

# %% tags=["stub"]
answer = ...
check("R.7", answer)

# %% [markdown] tags=["hint"]
# See [lesson 1, “The final classifier”](01_ten_points.ipynb#The-final-classifier).

# %% [markdown] tags=["solution"]
# ```python
# answer = -0.9 + 0.5 + 0.3
# ```
#
# The score is negative, so one stump outvotes the other two.

# %% [markdown] tags=["exercise"]
# ### Question R.8
#
# A learner has the weighted error 0. What should the program do?
#
# - **a.** Give it the coefficient 0, and go on.
# - **b.** Keep it, let it decide alone, and stop.
# - **c.** Drop it, and stop with the earlier learners.
# - **d.** Keep it, and double every weight.

# %% tags=["stub"]
answer = ...
check("R.8", answer)

# %% [markdown] tags=["hint"]
# See [lesson 3, “Read the package's loop”](03_build_it.ipynb#Read-the-package's-loop).

# %% [markdown] tags=["solution"]
# ```python
# answer = "b"
# ```
#
# The formula gives an infinite α, and there is no mistake to make heavier.

# %% [markdown] tags=["exercise"]
# ### Question R.9
#
# One book has $\alpha = \ln \frac{1 - e}{e}$, with no half, and multiplies only the wrong points by $\exp(\alpha)$ before normalising. How does its result compare with ours?
#
# - **a.** It has the same weights, but other predictions.
# - **b.** It has the same weights and the same predictions.
# - **c.** Its mistakes grow faster, so it overfits sooner.
# - **d.** It agrees in round 1, and then chooses other stumps.

# %% tags=["stub"]
answer = ...
check("R.9", answer)

# %% [markdown] tags=["hint"]
# See [lesson 3, “Four notations, one classifier”](03_build_it.ipynb#Four-notations,-one-classifier).

# %% [markdown] tags=["solution"]
# ```python
# answer = "b"
# ```
#
# The ratio of the two factors is (1 − e)/e in both, and doubling f changes no sign.

# %% [markdown]
# ## Stumps, trees and ensembles

# %% [markdown] tags=["exercise"]
# ### Question R.10
#
# There are $N$ points and $J$ features, each sorted beforehand. How does the work of finding the best stump in one round grow?
#
# - **a.** As $J N^2$.
# - **b.** As $J N \log N$.
# - **c.** As $J \log N$.
# - **d.** As $J N$.

# %% tags=["stub"]
answer = ...
check("R.10", answer)

# %% [markdown] tags=["hint"]
# See [lesson 2, “Fourth attempt: sort only once”](02_stumps.ipynb#Fourth-attempt:-sort-only-once).

# %% [markdown] tags=["solution"]
# ```python
# answer = "d"
# ```
#
# One running sum for each feature gives the error of every threshold.

# %% [markdown] tags=["exercise"]
# ### Question R.11
#
# Must the features be rescaled before you boost stumps?
#
# - **a.** No: a stump asks only which side of a threshold a value is on.
# - **b.** Yes: a feature with large values would get larger coefficients.
# - **c.** Yes: the weights sum to 1 only if the features lie between 0 and 1.
# - **d.** No: dividing by $Z$ rescales the features in every round.

# %% tags=["stub"]
answer = ...
check("R.11", answer)

# %% [markdown] tags=["hint"]
# See [lesson 2, “A stump is three numbers”](02_stumps.ipynb#A-stump-is-three-numbers).

# %% [markdown] tags=["solution"]
# ```python
# answer = "a"
# ```
#
# A change of units moves the threshold with the values, and parts the points as before.

# %% [markdown] tags=["exercise"]
# ### Question R.12
#
# Why can no weighted vote of stumps learn XOR?
#
# - **a.** Its decision boundary is always a straight line.
# - **b.** It overfits the four points before it can learn them.
# - **c.** Its score is a sum of functions of one feature each.
# - **d.** It would need more rounds than a computer can run.

# %% tags=["stub"]
answer = ...
check("R.12", answer)

# %% [markdown] tags=["hint"]
# See [lesson 4, “Four points that stumps cannot learn”](04_boundaries.ipynb#Four-points-that-stumps-cannot-learn).

# %% [markdown] tags=["solution"]
# ```python
# answer = "c"
# ```
#
# In XOR the effect of one feature depends on the other, and such a sum has no interactions.

# %% [markdown] tags=["exercise"]
# ### Question R.13
#
# What does the depth of the base trees control?
#
# - **a.** How many features the whole ensemble can use.
# - **b.** How many rounds can be run before the loop must stop.
# - **c.** How much of the weight the mistakes hold after a round.
# - **d.** How many features can interact in one term of the score.

# %% tags=["stub"]
answer = ...
check("R.13", answer)

# %% [markdown] tags=["hint"]
# See [lesson 4, “Asking a second question”](04_boundaries.ipynb#Asking-a-second-question).

# %% [markdown] tags=["solution"]
# ```python
# answer = "d"
# ```
#
# A path through a tree asks about at most as many features as its depth.

# %% [markdown] tags=["exercise"]
# ### Question R.14
#
# Which method can train all its members at the same time, on separate computers?
#
# - **a.** AdaBoost by reweighting, since the points stay the same.
# - **b.** Bagging, since no sample depends on another member.
# - **c.** AdaBoost by resampling, since its samples are random.
# - **d.** Gradient boosting, since it has no weights.

# %% tags=["stub"]
answer = ...
check("R.14", answer)

# %% [markdown] tags=["hint"]
# See [lesson 5, “Bagging”](05_ensembles.ipynb#Bagging).

# %% [markdown] tags=["solution"]
# ```python
# answer = "b"
# ```
#
# Each bootstrap sample is drawn without looking at any earlier round.

# %% [markdown] tags=["exercise"]
# ### Question R.15
#
# Which statement about bias and variance is right?
#
# - **a.** Bagging mainly lowers bias, and boosting mainly lowers variance.
# - **b.** Boosting lowers bias, and always raises variance.
# - **c.** Bagging mainly lowers variance, and boosting can lower both.
# - **d.** Both lower only variance, since both are votes.

# %% tags=["stub"]
answer = ...
check("R.15", answer)

# %% [markdown] tags=["hint"]
# See [lesson 5, “Reweighting or resampling”](05_ensembles.ipynb#Reweighting-or-resampling).

# %% [markdown] tags=["solution"]
# ```python
# answer = "c"
# ```
#
# Boosted stumps lose bias, and boosted full trees mainly lose variance.

# %% [markdown] tags=["exercise"]
# ### Question R.16
#
# Your learner cannot take weights. What is the standard way to boost it?
#
# - **a.** Train it on a sample drawn by the weights, and measure $e$ on all the points.
# - **b.** Train it on a sample drawn by the weights, and measure $e$ on that sample.
# - **c.** Train it only on the points that the last learner got wrong, with equal weights.
# - **d.** Multiply each point's features by its weight, and train it on the result.

# %% tags=["stub"]
answer = ...
check("R.16", answer)

# %% [markdown] tags=["hint"]
# See [lesson 5, “Reweighting or resampling”](05_ensembles.ipynb#Reweighting-or-resampling).

# %% [markdown] tags=["solution"]
# ```python
# answer = "a"
# ```
#
# This is resampling. Only the training of the learner changes.

# %% [markdown] tags=["exercise"]
# ### Question R.17
#
# What does a random forest add to bagged trees?
#
# - **a.** Each question is chosen among a few random features.
# - **b.** Each tree gets a coefficient that depends on its error.
# - **c.** Each tree is trained on a bootstrap sample of the points.
# - **d.** A second model learns how to combine the trees.

# %% tags=["stub"]
answer = ...
check("R.17", answer)

# %% [markdown] tags=["hint"]
# See [lesson 5, “Random forests”](05_ensembles.ipynb#Random-forests).

# %% [markdown] tags=["solution"]
# ```python
# answer = "a"
# ```
#
# That makes the trees less alike, so their vote can have less variance.

# %% [markdown]
# ## Why it works

# %% [markdown] tags=["exercise"]
# ### Question R.18
#
# Which loss does discrete AdaBoost minimise, one term at a time?
#
# - **a.** The 0/1 loss, which counts the mistakes.
# - **b.** The exponential loss, $\exp(-y f)$.
# - **c.** The logistic loss, $\ln(1 + \exp(-2 y f))$.
# - **d.** The hinge loss, $\max(0, 1 - y f)$.

# %% tags=["stub"]
answer = ...
check("R.18", answer)

# %% [markdown] tags=["hint"]
# See [lesson 6, “Step 1: the weights appear”](06_why_it_works.ipynb#Step-1:-the-weights-appear).

# %% [markdown] tags=["solution"]
# ```python
# answer = "b"
# ```
#
# A point's weight is its share of this loss.

# %% [markdown] tags=["exercise"]
# ### Question R.19
#
# In forward stagewise fitting, what does round $m$ choose?
#
# - **a.** One new learner, and all $m$ coefficients again.
# - **b.** A replacement for the worst learner so far.
# - **c.** New thresholds for all the earlier learners.
# - **d.** One new learner and its coefficient.

# %% tags=["stub"]
answer = ...
check("R.19", answer)

# %% [markdown] tags=["hint"]
# See [lesson 6, “One stump at a time”](06_why_it_works.ipynb#One-stump-at-a-time).

# %% [markdown] tags=["solution"]
# ```python
# answer = "d"
# ```
#
# The sum so far is frozen, and one term is added to it.

# %% [markdown] tags=["exercise"]
# ### Question R.20
#
# Each round finds a stump that beats a coin. Which of these is sure to fall in every round?
#
# - **a.** The training error of the ensemble.
# - **b.** The weighted error of the newest stump.
# - **c.** The product of the normalisers, $\prod Z_m$.
# - **d.** The test error of the ensemble.

# %% tags=["stub"]
answer = ...
check("R.20", answer)

# %% [markdown] tags=["hint"]
# See [lesson 6, “An upper bound on the training error”](06_why_it_works.ipynb#An-upper-bound-on-the-training-error).

# %% [markdown] tags=["solution"]
# ```python
# answer = "c"
# ```
#
# It is the exponential loss, and each Z is below 1 when e is below ½.

# %% [markdown] tags=["exercise"]
# ### Question R.21
#
# Two rounds have the errors $e_1 = 0.1$ and $e_2 = 0.2$. What upper bound does $\prod Z_m$ put on the training error?

# %% tags=["stub"]
answer = ...
check("R.21", answer)

# %% [markdown] tags=["hint"]
# See [lesson 6, “An upper bound on the training error”](06_why_it_works.ipynb#An-upper-bound-on-the-training-error).

# %% [markdown] tags=["solution"]
# ```python
# answer = 2 * np.sqrt(0.1 * 0.9) * 2 * np.sqrt(0.2 * 0.8)
# ```
#
# The two normalisers are 0.6 and 0.8.

# %% [markdown] tags=["exercise"]
# ### Question R.22
#
# What is the weak-learning assumption?
#
# - **a.** Under any weights, the learner beats a coin by some fixed amount.
# - **b.** Under equal weights, the learner beats a coin by some fixed amount.
# - **c.** The learners make their mistakes independently of each other.
# - **d.** The learner is too simple to overfit, however many rounds are run.

# %% tags=["stub"]
answer = ...
check("R.22", answer)

# %% [markdown] tags=["hint"]
# See [lesson 6, “The weak-learning assumption”](06_why_it_works.ipynb#The-weak-learning-assumption).

# %% [markdown] tags=["solution"]
# ```python
# answer = "a"
# ```
#
# Then the training error falls to 0, however small that edge is.

# %% [markdown] tags=["exercise"]
# ### Question R.23
#
# AdaBoost is short for *adaptive boosting*. What could it do that the first boosting algorithm could not?
#
# - **a.** Turn a weak learner into one as accurate as we like.
# - **b.** Choose the depth of its trees to suit the data.
# - **c.** Learn from new points that arrive while it is in use.
# - **d.** Work without being told the learner's edge in advance.

# %% tags=["stub"]
answer = ...
check("R.23", answer)

# %% [markdown] tags=["hint"]
# See [lesson 6, “Where it came from”](06_why_it_works.ipynb#Where-it-came-from).

# %% [markdown] tags=["solution"]
# ```python
# answer = "d"
# ```
#
# It measures each round's error, and adapts α to it.

# %% [markdown] tags=["exercise"]
# ### Question R.24
#
# At some $x$, the label is $+1$ with probability 0.8. Which score $f$ has the least expected exponential loss there?

# %% tags=["stub"]
answer = ...
check("R.24", answer)

# %% [markdown] tags=["hint"]
# See [lesson 6, “Scores as probabilities”](06_why_it_works.ipynb#Scores-as-probabilities).

# %% [markdown] tags=["solution"]
# ```python
# answer = np.log(0.8 / 0.2) / 2
# ```
#
# The best score is half the log-odds.

# %% [markdown] tags=["exercise"]
# ### Question R.25
#
# The training error is 0, yet more rounds still lower the test error. What is the usual explanation?
#
# - **a.** The new learners replace the weakest early ones.
# - **b.** The VC bound falls as the rounds are added.
# - **c.** The smallest training margins are still growing.
# - **d.** The weights return to being equal for all points.

# %% tags=["stub"]
answer = ...
check("R.25", answer)

# %% [markdown] tags=["hint"]
# See [lesson 7, “What went on improving”](07_margins.ipynb#What-went-on-improving).

# %% [markdown] tags=["solution"]
# ```python
# answer = "c"
# ```
#
# Close votes become clear ones. The margin bound can then fall, though it promises no gain.

# %% [markdown] tags=["exercise"]
# ### Question R.26
#
# Which of these does *not* appear in the margin bound on the generalisation error?
#
# - **a.** The number of points, $N$.
# - **b.** The number of rounds, $M$.
# - **c.** The learner's VC dimension, $d$.
# - **d.** The level of the margin, $\theta$.

# %% tags=["stub"]
answer = ...
check("R.26", answer)

# %% [markdown] tags=["hint"]
# See [lesson 7, “The bound that does not”](07_margins.ipynb#The-bound-that-does-not).

# %% [markdown] tags=["solution"]
# ```python
# answer = "b"
# ```
#
# That is how it differs from the VC bound, which grows with M.

# %% [markdown]
# ## When it fails

# %% [markdown] tags=["exercise"]
# ### Question R.27
#
# Why is AdaBoost sensitive to wrong labels?
#
# - **a.** One wrong label takes every stump's error above a half, which ends the loop.
# - **b.** A point's weight grows exponentially as the score goes against its label.
# - **c.** A wrong label is given a larger starting weight than a true one.
# - **d.** A stump's threshold is pulled towards the points that lie furthest away.

# %% tags=["stub"]
answer = ...
check("R.27", answer)

# %% [markdown] tags=["hint"]
# See [lesson 8, “Label noise”](08_when_it_fails.ipynb#Label-noise).

# %% [markdown] tags=["solution"]
# ```python
# answer = "b"
# ```
#
# The weight is proportional to exp(−y f), so later rounds work hardest on the wrong labels.

# %% [markdown] tags=["exercise"]
# ### Question R.28
#
# You lower the learning rate from 1 to 0.1. What should you expect?
#
# - **a.** Fewer rounds are needed, and overfitting comes sooner.
# - **b.** The same predictions, since every $\alpha$ is scaled alike.
# - **c.** More rounds are needed, and overfitting comes later.
# - **d.** No overfitting, however many rounds are run.

# %% tags=["stub"]
answer = ...
check("R.28", answer)

# %% [markdown] tags=["hint"]
# See [lesson 8, “Smaller steps”](08_when_it_fails.ipynb#Smaller-steps).

# %% [markdown] tags=["solution"]
# ```python
# answer = "c"
# ```
#
# So choose the learning rate and the number of rounds together.

# %% [markdown] tags=["exercise"]
# ### Question R.29
#
# How should you choose the number of rounds?
#
# - **a.** Take the round with the least validation error.
# - **b.** Take the round with the least test error.
# - **c.** Take the first round with no training mistake.
# - **d.** Take the round with the least exponential loss.

# %% tags=["stub"]
answer = ...
check("R.29", answer)

# %% [markdown] tags=["hint"]
# See [lesson 8, “Stopping in time”](08_when_it_fails.ipynb#Stopping-in-time).

# %% [markdown] tags=["solution"]
# ```python
# answer = "a"
# ```
#
# This is early stopping. The test set is kept to measure the chosen model, once.

# %% [markdown] tags=["exercise"]
# ### Question R.30
#
# One patient in twenty is ill, and a long run of AdaBoost misses many of them. Which remedy is the most reliable?
#
# - **a.** Start the ill patients with larger weights, and run as long.
# - **b.** Run more rounds, until the training error is exactly 0.
# - **c.** Choose the settings that give the best overall accuracy.
# - **d.** Choose a lower threshold on the score, on a validation set.

# %% tags=["stub"]
answer = ...
check("R.30", answer)

# %% [markdown] tags=["hint"]
# See [lesson 8, “When one class is rare”](08_when_it_fails.ipynb#When-one-class-is-rare).

# %% [markdown] tags=["solution"]
# ```python
# answer = "d"
# ```
#
# The misses then stay near your target, at the price of more false alarms.

# %% [markdown]
# ## The relatives

# %% [markdown] tags=["exercise"]
# ### Question R.31
#
# There are five classes. SAMME gives a learner a positive coefficient if its error is below what number?

# %% tags=["stub"]
answer = ...
check("R.31", answer)

# %% [markdown] tags=["hint"]
# See [lesson 9, “Why a half is too much to ask”](09_many_classes.ipynb#Why-a-half-is-too-much-to-ask).

# %% [markdown] tags=["solution"]
# ```python
# answer = 1 - 1 / 5
# ```
#
# The learner must beat a random guess, whose error is 1 − 1/K.

# %% [markdown] tags=["exercise"]
# ### Question R.32
#
# How does AdaBoost.R2 combine its learners' predictions?
#
# - **a.** By their mean, weighted by $\alpha$.
# - **b.** By adding them all up.
# - **c.** By taking the last learner's.
# - **d.** By their median, weighted by $\alpha$.

# %% tags=["stub"]
answer = ...
check("R.32", answer)

# %% [markdown] tags=["hint"]
# See [lesson 10, “The weighted median”](10_regression.ipynb#The-weighted-median).

# %% [markdown] tags=["solution"]
# ```python
# answer = "d"
# ```
#
# A few learners that are far off cannot spoil a median.

# %% [markdown] tags=["exercise"]
# ### Question R.33
#
# In gradient boosting, what is each new tree fitted to?
#
# - **a.** The negative gradient of the loss, at each point's score.
# - **b.** The residuals $y - f$, whichever loss has been chosen.
# - **c.** The original labels, with the mistakes made heavier.
# - **d.** The gradient of the loss with respect to the features.

# %% tags=["stub"]
answer = ...
check("R.33", answer)

# %% [markdown] tags=["hint"]
# See [lesson 11, “The pseudo-residual”](11_gradient_boosting.ipynb#The-pseudo-residual).

# %% [markdown] tags=["solution"]
# ```python
# answer = "a"
# ```
#
# These are the pseudo-residuals. For the squared loss they are the residuals.

# %% [markdown] tags=["exercise"]
# ### Question R.34
#
# How does Real AdaBoost differ from discrete AdaBoost?
#
# - **a.** It predicts real numbers in place of classes.
# - **b.** It accepts features that are real numbers.
# - **c.** Each leaf adds a number of its own to the score.
# - **d.** It minimises the logistic loss, not the exponential.

# %% tags=["stub"]
answer = ...
check("R.34", answer)

# %% [markdown] tags=["hint"]
# See [lesson 11, “Real AdaBoost”](11_gradient_boosting.ipynb#Real-AdaBoost).

# %% [markdown] tags=["solution"]
# ```python
# answer = "c"
# ```
#
# A leaf adds ½ ln(W₊/W₋), so there is no separate α.

# %% [markdown] tags=["exercise"]
# ### Question R.35
#
# What does XGBoost use to set a leaf's value, beyond the pseudo-residuals?
#
# - **a.** The tree's weighted error, turned into a coefficient $\alpha$.
# - **b.** The loss's second derivative, and a penalty on large values.
# - **c.** The error on the points left out of the tree's sample.
# - **d.** The values of the same leaf in all of the earlier trees.

# %% tags=["stub"]
answer = ...
check("R.35", answer)

# %% [markdown] tags=["hint"]
# See [lesson 11, “XGBoost and LightGBM”](11_gradient_boosting.ipynb#XGBoost-and-LightGBM).

# %% [markdown] tags=["solution"]
# ```python
# answer = "b"
# ```
#
# It takes a Newton step, Σr / (Σh + λ).

# %% [markdown] tags=["exercise"]
# ### Question R.36
#
# Of the test points to which a model gives $p > 0.99$, only 90% are $+1$. What is the direct repair?
#
# - **a.** Run more rounds, so that the scores become more exact.
# - **b.** Move the decision threshold away from 0.
# - **c.** Fit Platt scaling on points that the model has not seen.
# - **d.** Double the score, since it is only half the log-odds.

# %% tags=["stub"]
answer = ...
check("R.36", answer)

# %% [markdown] tags=["hint"]
# See [lesson 17, “A repair”](17_the_family.ipynb#A-repair).

# %% [markdown] tags=["solution"]
# ```python
# answer = "c"
# ```
#
# The model is overconfident, and new points show by how much to scale its score.

# %% [markdown]
# ## In practice

# %% [markdown] tags=["exercise"]
# ### Question R.37
#
# A model flags 40 patients, and 30 of them are ill. It misses 20 other ill patients. What is its recall?

# %% tags=["stub"]
answer = ...
check("R.37", answer)

# %% [markdown] tags=["hint"]
# See [lesson 12, “Two kinds of mistake”](12_diagnosis.ipynb#Two-kinds-of-mistake).

# %% [markdown] tags=["solution"]
# ```python
# answer = 30 / (30 + 20)
# ```
#
# It finds 30 of the 50 who are ill.

# %% [markdown] tags=["exercise"]
# ### Question R.38
#
# A model has an AUC of 0.8. What does that mean?
#
# - **a.** It gives the right class for 80% of the points in the test set.
# - **b.** A random positive outscores a random negative 80% of the time.
# - **c.** It finds 80% of the positives when the threshold is at its best.
# - **d.** Of the points that it calls positive, 80% really are positive.

# %% tags=["stub"]
answer = ...
check("R.38", answer)

# %% [markdown] tags=["hint"]
# See [lesson 12, “The area under the curve”](12_diagnosis.ipynb#The-area-under-the-curve).

# %% [markdown] tags=["solution"]
# ```python
# answer = "b"
# ```
#
# The AUC measures the ranking, with a tie counted as a half.

# %% [markdown] tags=["exercise"]
# ### Question R.39
#
# Why is a cascade of boosted classifiers fast at finding faces?
#
# - **a.** Most faces are accepted by the first stage, and skip the rest.
# - **b.** All the stages look at a window at once, and then they vote.
# - **c.** Each stage looks at a smaller copy of the picture.
# - **d.** Most windows are rejected by the first few cheap stages.

# %% tags=["stub"]
answer = ...
check("R.39", answer)

# %% [markdown] tags=["hint"]
# See [lesson 14, “A row of stages”](14_faces.ipynb#A-row-of-stages).

# %% [markdown] tags=["solution"]
# ```python
# answer = "d"
# ```
#
# Only the few windows that look like faces pay for the later stages.

# %% [markdown] tags=["exercise"]
# ### Question R.40
#
# A table has ten visits for each patient. You want to predict for new patients. How should you split it?
#
# - **a.** Keep all the visits of a patient on the same side.
# - **b.** Shuffle the rows, and split them at random.
# - **c.** Drop the patient's number, and then split at random.
# - **d.** Test on each patient's last visit, and train on the rest.

# %% tags=["stub"]
answer = ...
check("R.40", answer)

# %% [markdown] tags=["hint"]
# See [lesson 16, “Put one patient on both sides”](16_your_data.ipynb#3.-Put-one-patient-on-both-sides).

# %% [markdown] tags=["solution"]
# ```python
# answer = "a"
# ```
#
# Then the test patients are new to the model, as they will be in use.

# %% [markdown]
# ## What next
#
# For each question that you missed, read the section in its hint, and explain the answer aloud without the options. Exams also ask for whole rounds by hand: [Practice](practice.ipynb) deals as many as you want. The [formula sheet](formulas.ipynb) and the [glossary](glossary.ipynb) sum up the course, and the [start page](00_start_here.ipynb) has its map.

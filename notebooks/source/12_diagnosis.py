# %% [markdown]
# # 12 · Diagnosis
#
# **A classifier is right about 97% of its test patients. How far can you trust that number, and is it the number that you need?**
#
# Below, ten stumps give each tumour a score, and those above a threshold are called malignant. Drag the threshold until no malignant tumour is missed. What does that cost?

# %%
from adaboost_teach import AdaBoostClassifier, datasets, labs

X_cancer, y_cancer = datasets.breast_cancer()
first_try = AdaBoostClassifier(n_estimators=10).fit(X_cancer[::2], y_cancer[::2])  # half the rows

# %%
labs.threshold(y_cancer[1::2], first_try.decision_function(X_cancer[1::2]))  # the other half

# %% [markdown]
# Fewer missed cancers mean more false alarms, and one accuracy hides both. In this lesson you will learn to choose that threshold, to read the curve on the right, to deal with missing values, and to tell an improvement from a lucky split.
#
# Allow 40 minutes. You need [lesson 6](06_why_it_works.ipynb) for scores as probabilities and [lesson 8](08_when_it_fails.ipynb) for overfitting. These models are for teaching, and not for deciding anyone's care.

# %%
import numpy as np
import pandas as pd
from sklearn import ensemble
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

from adaboost_teach import Stump, charts
from adaboost_teach.exercises import check

# %% [markdown]
# ## Breast cancer
#
# Each row describes the cells of one lump, as measured under a microscope. Ten properties, such as radius and texture, have three columns each: the *mean*, its *error*, and the *worst* (largest) values. We keep a random quarter of the patients for testing.

# %%
X_train, X_test, y_train, y_test = train_test_split(X_cancer, y_cancer, random_state=0)
print(f"{(y_cancer == 'benign').sum()} benign and {(y_cancer == 'malignant').sum()} malignant")
print(f"{len(y_train)} to train on and {len(y_test)} to test\n")

cancer_model = AdaBoostClassifier(n_estimators=50).fit(X_train, y_train)
print(cancer_model.table(3))
print(f"\ntest accuracy: {cancer_model.score(X_test, y_test):.1%}")
print(f"always benign: {(y_test == 'benign').mean():.1%}")

# %% [markdown]
# **Accuracy** is the share of right answers. It needs a **baseline** beside it: the accuracy of always giving the commonest answer. Our model is far above that, and its stumps make sense: large or dented cell nuclei are a bad sign.

# %% [markdown] tags=["optional"]
# A trap in scikit-learn's copy of this table
#
# It codes benign as 1. If you take 1 to mean "has cancer", every conclusion comes out backwards. That is why our labels are words.

# %% [markdown]
# ### Do more rounds help?
#
# A tutorial on this data reports 93.0% after 50 rounds, 94.4% after 100 and 97.2% after 200, and concludes that more rounds are better. But each run had a new random split, so the patients changed too.
#
# We try 50 splits. One fit for each is enough, because `staged_score` gives the accuracy after every round.

# %%
cancer_models, by_split = [], []
for seed in range(50):
    X_fit, X_held, y_fit, y_held = train_test_split(X_cancer, y_cancer, random_state=seed)
    cancer_models.append(AdaBoostClassifier(n_estimators=200).fit(X_fit, y_fit))
    by_split.append(list(cancer_models[-1].staged_score(X_held, y_held)))
accuracy = {M: np.array(by_split)[:, M - 1] for M in (1, 10, 50, 100, 200)}

# %% [markdown]
# > **Predict.** At 50 rounds, how far apart will the best and the worst split be: half a percentage point, two, or about five?

# %%
tutorial = {50: 0.930, 100: 0.944, 200: 0.972}  # as published
print("             tutorial    our mean ± sd    lowest  highest")
for M, published in tutorial.items():
    a = accuracy[M]
    ours = f"{a.mean():.1%} ± {a.std(ddof=1):.1%}"
    print(f"{M:3} rounds: {published:9.1%} {ours:>16} {a.min():9.1%} {a.max():8.1%}")

# %%
charts.spread({f"M = {M}": a for M, a in accuracy.items()}, "test accuracy", percent=True)

# %% [markdown]
# Each dot is one split, each bar is a mean, and "sd" is the standard deviation. At 50 rounds the split alone takes us from 93.0% to 98.6%, which is more than the tutorial's whole trend. Our first result was a lucky one. Going from 1 round to 10, and on to 50, moves the whole cloud; after that it hardly moves.

# %% [markdown]
# ### Where the noise comes from
#
# If a model is right with probability $p$, its accuracy on $n$ test patients changes from one test set to another. The standard deviation of that accuracy is called its **standard error**:
#
# $$\text{SE} = \sqrt{\frac{p\,(1 - p)}{n}}$$
#
# With $p = 0.965$ and $n = 143$ that is 1.5 points, close to the spread that we saw. A measured accuracy is usually within two standard errors of the truth. To halve the noise you need four times the patients.

# %% [markdown] tags=["optional"]
# Where that formula comes from
#
# Mark each patient 1 if right and 0 if wrong. The marks average $p$, so their variance, the mean squared distance from that average, is
#
# $$p \, (1 - p)^2 + (1 - p) \, p^2 = p \, (1 - p)$$
#
# Accuracy is the mean of $n$ independent marks. Averaging divides the variance by $n$, and the standard error is the square root of the result.

# %% [markdown]
# To see a small effect through this noise, compare the two settings **on the same split** and subtract. A hard set of patients is hard for both, so much of the luck cancels. This **paired comparison** uses the paired differences of [lesson 3](03_build_it.ipynb).

# %%
gained = accuracy[200] - accuracy[50]
print(f"200 rounds against 50: {100 * gained.mean():+.1f} ± {100 * gained.std(ddof=1):.1f} points")
print(f"splits: {sum(gained > 0)} better, {sum(gained == 0)} equal, {sum(gained < 0)} worse")

# %% [markdown]
# On one split the gain can go either way. But wins outnumber losses, so the extra rounds help a little: 0.4 points, where the tutorial saw 4.2. All fifty splits reuse the same 569 patients, so they tell us nothing about another hospital.

# %% tags=["claim"]
assert np.ptp(accuracy[50]) > 0.972 - 0.930, "the split alone is more than the tutorial's trend"
assert 0.035 < np.ptp(accuracy[50]) < 0.085, "the best and the worst are about five points apart"
assert accuracy[1].mean() + 0.01 < accuracy[10].mean() < accuracy[50].mean() - 0.01, (
    "the cloud moves"
)
assert abs(accuracy[50].std() - 0.015) < 0.004, "1.5 points is close to the spread"
assert sum(gained > 0) > sum(gained < 0) > 0, "either way, but wins outnumber losses"
assert 0 < gained.mean() < 0.01, "the extra rounds help a little"

# %% [markdown]
# ### Which measurements matter?
#
# A feature's **importance** is its share of the coefficients: add up $\alpha$ over the stumps that ask about it, and divide by the sum of all the $\alpha$s. Here is the 200-round model of the first split.

# %%
charts.importances(cancer_models[0], top=8)

# %% [markdown]
# > **Predict.** Is the top bar "the most important sign of cancer"? Will the other 49 splits have the same winner?

# %%
shares = pd.DataFrame([m.feature_importances_ for m in cancer_models], columns=X_cancer.columns)
winners = shares.idxmax(axis=1).value_counts()  # name each split's winner, and count the names
for feature in winners.index[:4]:
    print(f"{feature:13} comes first on {winners[feature]:2} splits")

# %% [markdown]
# No: the winner changes with the split.

# %% [markdown]
# Now look at a feature that is not in the chart, `worst radius`.

# %%
radius, perimeter = X_cancer["worst radius"], X_cancer["worst perimeter"]
alone = Stump().fit(X_train[["worst radius"]], y_train).score(X_test[["worst radius"]], y_test)
print(f"mean importance: {shares['worst radius'].mean():.1%}")
print(f"test accuracy of one stump on it: {alone:.1%}")
print(f"correlation with worst perimeter: {radius.corr(perimeter):.3f}")

# %% [markdown]
# Alone it is right about nine patients in ten, yet its importance is small. It is nearly a copy of `worst perimeter`, and once a stump has used one, the other has little to add. Importance tells you what *this model* used. A low value does not make a feature useless, and a high one does not make it a cause.

# %% tags=["claim"]
assert len(winners) > 2 and winners.iloc[0] < 35, "the winner changes with the split"
assert 0.86 < alone < 0.95, "alone it is right about nine patients in ten"
assert shares["worst radius"].mean() < 1 / 30, "its importance is small"

# %% [markdown]
# ## Horse colic
#
# Colic is pain in a horse's gut. Our second table records what vets (animal doctors) found in 366 horses, and whether each lived or died (or was killed to end its pain). Peter Harrington's *Machine Learning in Action* tests AdaBoost on it, with a fixed split that we follow. pandas marks a missing value as `NaN`.

# %%
horses_train, fate_train = datasets.horse_colic("train")
horses_test, fate_test = datasets.horse_colic("test")
print(horses_train[["surgery", "age", "pulse", "pain", "peristalsis", "total_protein"]].head())

missing = horses_train.isna()
print(f"\ntraining: {len(fate_train)} horses, of which {(fate_train == 'died').sum()} died")
print(f"test:      {len(fate_test)} horses, of which {(fate_test == 'died').sum()} died")
print(f"missing: {missing.to_numpy().mean():.1%} of the cells in {missing.shape[1]} columns")
print(f"training horses with nothing missing: {(~missing.any(axis=1)).sum()}")

# %% [markdown]
# Five rows raise three doubts, which we leave for now, to match the book.
#
# - `age` is a code: 1 for an adult and 9 for a young horse.
# - `total_protein` is 8.4 for one horse and 85 for the next. It seems to mix two units.
# - `surgery` is a vet's decision, and not a symptom. A feature that holds information which you would not have when predicting is a **leak**. It can make a model look better than it is.

# %% [markdown]
# ### Fill the holes
#
# A stump cannot compare `NaN` with a threshold, and only six training horses are complete. So we fill these holes in the table, which is called **imputing**. The usual filler is the column's median in the training rows. The book writes 0, and its stumps try ten evenly spaced thresholds: the grid of [lesson 2](02_stumps.ipynb).

# %%
H_train, H_test = horses_train.fillna(0), horses_test.fillna(0)
ten_stumps = AdaBoostClassifier(Stump(grid=10), n_estimators=10).fit(H_train, fate_train)

# %% [markdown] tags=["recall"]
# > **Predict.** No living horse has a pulse of 0. Will such values ruin the stumps?

# %%
print(ten_stumps.table())

# %% [markdown]
# No. A stump only asks which side of a threshold a value is on, so the holes join the low side. Rounds 5 and 9 even put their threshold *at* 0. They ask "was this left unrecorded?", which may tell us more about the clinic than about horses.

# %% [markdown]
# ### The book's table
#
# Harrington's table 7.1 gives the training and test error after 1 to 10,000 rounds.

# %%
long_run = AdaBoostClassifier(Stump(grid=10), n_estimators=10_000).fit(H_train, fate_train)
train_error = 1 - np.array(list(long_run.staged_score(H_train, fate_train)))
test_error = 1 - np.array(list(long_run.staged_score(H_test, fate_test)))

book = {1: (0.28, 0.27), 10: (0.23, 0.24), 50: (0.19, 0.21), 100: (0.19, 0.22)}  # as published
book |= {500: (0.16, 0.25), 1000: (0.14, 0.31), 10_000: (0.11, 0.33)}

# %%
print("                training error  book        test error  book")
for M, (book_train, book_test) in book.items():
    on_train = f"{299 * train_error[M - 1]:.0f}/299 = {train_error[M - 1]:.3f}"
    on_test = f"{67 * test_error[M - 1]:.0f}/67 = {test_error[M - 1]:.3f}"
    print(f"after {M:6,}:   {on_train}  {book_train:.2f}     {on_test}  {book_test:.2f}")

baseline = (fate_test != "lived").mean()
print(f"\nalways 'lived': {67 * baseline:.0f}/67 = {baseline:.3f} on the test horses")

# %% [markdown]
# All fourteen of our rates round to the book's. The baseline is our addition.

# %%
errors = {"train": train_error, "test": test_error}
charts.curves(errors, ylabel="error", logx=True, percent=True, reference={"always lived": baseline})

# %% [markdown]
# The training error falls almost all the way, while the test error falls and then rises: this is overfitting. The table's best, 14 mistakes at 50 rounds, is only six fewer than the baseline. At 1,000 and 10,000 rounds the model is *worse* than the baseline. But these are only 67 horses. How much of the curve should we believe?

# %% [markdown] tags=["exercise"]
# ### Exercise 12.1 · calculate
#
# After 50 rounds, 14 of the 67 test horses are misjudged. What is the standard error of that error rate? Give it as a share, such as `0.012`.

# %% tags=["stub"]
my_standard_error = ...
check("12.1", my_standard_error)

# %% [markdown] tags=["hint"]
# The formula is the same for an error as for an accuracy, because swapping $p$ and $1 - p$ changes nothing. Which horses was the rate measured on?

# %% [markdown] tags=["solution"]
# It is 0.050. Two standard errors either side of 21% reach from about 11% to 31%.
#
# ```python
# my_standard_error = np.sqrt((14 / 67) * (53 / 67) / 67)
# ```

# %% tags=["wrong"] says="square root"
my_standard_error = (14 / 67) * (53 / 67) / 67

# %% tags=["wrong"] says="test horses"
my_standard_error = np.sqrt((14 / 67) * (53 / 67) / 299)

# %% [markdown]
# ### Does it hold on other splits?
#
# We pool the horses and draw 40 new test sets of 67. `stratify` gives each the same share of deaths as the whole table. We also try medians in place of zeros, and leaving out `surgery`.

# %%
horses, fate = datasets.horse_colic()
horse_splits = [
    train_test_split(horses, fate, test_size=67, stratify=fate, random_state=seed)
    for seed in range(40)
]


def errors_by_split(M, medians=False, without=()):
    found = []
    for X_fit, X_held, y_fit, y_held in horse_splits:
        filler = X_fit.median() if medians else 0  # never from the test rows
        kept = horses.columns.drop(list(without))
        model = AdaBoostClassifier(Stump(grid=10), n_estimators=M)
        model.fit(X_fit[kept].fillna(filler), y_fit)
        found.append(1 - model.score(X_held[kept].fillna(filler), y_held))
    return np.array(found)


# %%
trials = {f"M = {M}": errors_by_split(M) for M in (1, 10, 50, 1000)}
trials["50, medians"] = errors_by_split(50, medians=True)
trials["50, no surgery"] = errors_by_split(50, without=["surgery"])

print("                 error   points above M = 50   splits worse   better")
for name, found in trials.items():
    gap = 100 * (found - trials["M = 50"])  # paired: split by split
    print(f"{name:15}{found.mean():7.1%}{gap.mean():+22.1f}{sum(gap > 0):15}{sum(gap < 0):9}")
print(f"always 'lived' {(fate != 'lived').mean():7.1%}")

# %% [markdown]
# The fall and the rise are real: 1 round and 1,000 rounds both lose to 50 on most splits. But 50 rounds average 27%, not 21%, so the book's split is a lucky one. Its baseline is unusual too: on all the horses, even 1,000 rounds beat "always lived".
#
# The choice of filler matters less than the number of rounds. Leaving out `surgery` hardly raises the error, if at all, so the model does not depend on the possible leak.

# %% tags=["claim"]
gaps = {name: found - trials["M = 50"] for name, found in trials.items()}
assert np.mean(gaps["M = 1"] > 0) > 0.5, "1 round loses to 50 on most splits"
assert np.mean(gaps["M = 1000"] > 0) > 0.5, "1,000 rounds lose to 50 on most splits"
assert trials["M = 50"].mean() > test_error[49] + 0.03, "the book's split is a lucky one"
assert trials["M = 1000"].mean() < (fate != "lived").mean(), "1,000 rounds beat always lived"
assert abs(gaps["50, medians"].mean()) < gaps["M = 1"].mean(), "the filler matters less"
assert gaps["50, no surgery"].mean() < 0.005, "leaving out surgery hardly raises the error"
assert (test_error.argmin() + 1, round(67 * test_error.min())) == (27, 13), "27 rounds, 13 of 67"

# %% [markdown]
# ## Two kinds of mistake
#
# Suppose that the model is used to *flag* horses, that is, to pick them out for intensive care. Call the class that we are looking for, "died", **positive**. A **confusion matrix** counts the horses by their true class and the predicted one. We use the ten stumps.

# %%
charts.confusion(fate_test, ten_stumps.predict(H_test))

# %% [markdown]
# The top row holds the 20 horses that died. We flagged 14, the **true positives** (TP), and missed 6, the **false negatives** (FN). Of the 47 that lived, 10 were false alarms, or **false positives** (FP), and 37 were **true negatives** (TN). Three ratios sum this up:
#
# | Name | Question | Formula | Here |
# |:--|:--|:--|:--|
# | **Recall**, or true positive rate | How many of the positives do we find? | TP / (TP + FN) | 14/20 |
# | **False positive rate** | How many of the negatives do we flag? | FP / (FP + TN) | 10/47 |
# | **Precision** | How many of our flags are right? | TP / (TP + FP) | 14/24 |

# %% [markdown]
# ### Move the threshold
#
# The sign of the score $f(x)$ gives the class, and its value ranks the horses. Our `decision_function` returns $f(x)$, positive for the label that is later in the alphabet. That is "lived", so we negate it to get a *risk*. Flag a horse if its risk is above a **decision threshold** $t$. The sign rule has $t = 0$.
#
# The lab puts the flagged horses on the right, so its matrix has the columns of ours in the other order.
#
# > **Predict.** As you lower the threshold, which of recall, false positive rate and precision can never fall?

# %%
risk_test = -ten_stumps.decision_function(H_test)
labs.threshold(fate_test, risk_test, positive="died")

# %% [markdown]
# Horses only ever join the flagged group, so recall and the false positive rate can never fall. Precision goes both ways.

# %% [markdown]
# The right-hand panel plots recall against the false positive rate for *every* threshold. This is the **ROC curve** (receiver operating characteristic). It runs from flagging none, at the bottom left, to flagging all. A perfect ranking reaches the top left corner, and a random one follows the diagonal.

# %% [markdown] tags=["exercise"]
# ### Exercise 12.2 · calculate
#
# A screening test has a recall of 90% and a false positive rate of 5%. It is given to 2,000 people, of whom 20 are ill. What is its precision, as a share from 0 to 1?

# %% tags=["stub"]
my_precision = ...
check("12.2", my_precision)

# %% [markdown] tags=["hint"]
# Fill in the confusion matrix. How many of the 20 ill people are flagged, and how many of the 1,980 healthy ones?

# %% [markdown] tags=["solution"]
# It flags 18 ill people and 99 healthy ones, so only 15% of the flags are right. The ROC curve does not depend on how rare the illness is. Precision does.
#
# ```python
# my_precision = 18 / (18 + 99)
# ```

# %% tags=["wrong"] says="recall"
my_precision = 0.9

# %% tags=["wrong"] says="accuracy"
my_precision = (18 + 1881) / 2000

# %% [markdown]
# ### The area under the curve
#
# Take five horses, from the highest risk to the lowest: **died, died, lived, died, lived**. There are $3 \times 2 = 6$ pairs of one death and one survivor, and in 5 of them the death has the higher risk. That share, $5/6$, is also the **area under the curve**, or **AUC**:
#
# $$\text{AUC} = \frac{\text{pairs in the right order} + \frac12 \, \text{tied pairs}}{\text{positives} \times \text{negatives}}$$
#
# An AUC of 1 is a perfect ranking, and 0.5 is guessing.

# %% [markdown] tags=["optional"]
# Why the area counts pairs
#
# Lower the threshold past the five horses, one at a time. Each death moves the curve up by $1/3$, and each survivor moves it right by $1/2$. Only a step to the right adds area: a strip whose height is the share of deaths ranked above that survivor. The two strips make
#
# $$\frac12 \cdot \frac23 + \frac12 \cdot \frac33 = \frac56$$
#
# Tied horses cross the threshold together. The curve then moves diagonally and cuts their rectangle in two, which explains the half.

# %%
risk_train = -ten_stumps.decision_function(H_train)
print("AUC in the book:            0.858")
print(f"AUC on the training horses: {roc_auc_score(fate_train == 'died', risk_train):.4f}")
print(f"AUC on the test horses:     {roc_auc_score(fate_test == 'died', risk_test):.4f}")

# %% [markdown]
# The book's figure is for the *training* horses, which the model has seen. The one to report is 0.807.

# %% [markdown] tags=["optional"]
# Why 0.858, and not 0.8587?
#
# Ten stumps give many horses the same score. The book's program steps through those one by one, in whatever order the sort left them. We count each tied pair as a half.

# %% [markdown] tags=["exercise"]
# ### Exercise 12.3 · code
#
# Compute the AUC without drawing a curve. `positives` and `negatives` are NumPy arrays with the scores of the two classes. They may differ in length, and there may be ties.


# %% tags=["stub"]
def auc(positives, negatives):
    return ...


check("12.3", auc)

# %% [markdown] tags=["hint"]
# Two loops will do. Or let NumPy make the pairs: `positives[:, None] - negatives` is a table with one difference for each.

# %% [markdown] tags=["solution"]
# ```python
# def auc(positives, negatives):
#     lead = positives[:, None] - negatives
#     return (lead > 0).mean() + (lead == 0).mean() / 2
# ```


# %% tags=["wrong"] says="Ties count as lost"
def auc(positives, negatives):
    return (positives[:, None] > negatives).mean()


# %% tags=["wrong"] says="Ties count as won"
def auc(positives, negatives):
    return (positives[:, None] >= negatives).mean()


# %% [markdown]
# ### Choose the threshold from the costs
#
# A vet needs one threshold. Suppose that a false alarm costs 1 and a missed death costs $c$, and that a horse dies with probability $p$. On average, not flagging it costs $c\,p$, and flagging it costs $1 - p$. So flag it when
#
# $$c\,p > 1 - p, \qquad\text{that is,}\qquad \frac{p}{1 - p} > \frac1c$$
#
# By lesson 6, the risk estimates half the log-odds, $\frac12 \ln \frac{p}{1 - p}$. Take half the logarithm of both sides, and the rule is to flag a risk above
#
# $$t = \frac12 \ln \frac1c = -\frac12 \ln c$$

# %% [markdown]
# We try $c = 3$, so $t = -0.549$. No test horse had a part in that choice, so we may judge it on our 40 splits.

# %%
t = -0.5 * np.log(3)
rows = []
for X_fit, X_held, y_fit, y_held in horse_splits:
    model = AdaBoostClassifier(Stump(grid=10), n_estimators=10).fit(X_fit.fillna(0), y_fit)
    risk, died = -model.decision_function(X_held.fillna(0)), y_held == "died"
    for rule, threshold in [("t = 0", 0), ("t = −0.549", t), ("flag all", -np.inf)]:
        missed, alarms = sum(died & (risk <= threshold)), sum(~died & (risk > threshold))
        rows.append([rule, missed, alarms, 3 * missed + alarms])

costs = pd.DataFrame(rows, columns=["rule", "missed", "false alarms", "cost"])
print(costs.groupby("rule", sort=False).mean().round(1))
cost_of = costs.set_index("rule")["cost"]
saved = cost_of["t = 0"].to_numpy() - cost_of["t = −0.549"].to_numpy()  # split by split
print(f"\nthe lower threshold costs less on {sum(saved > 0)} of {len(saved)} splits")

# %% [markdown]
# The lower threshold makes more mistakes in all, so the accuracy *falls*. Yet it costs less, and the cost is what matters here. It also beats the baseline of flagging every horse.
#
# The formula is only as good as the probabilities, which grow overconfident in a long run. After a long run, choose $t$ on validation rows, or repair the probabilities as in [lesson 17](17_the_family.ipynb).

# %% tags=["claim"]
means = costs.groupby("rule", sort=False).mean()
mistakes = (means["missed"] + means["false alarms"]).to_numpy()
assert mistakes[1] > mistakes[0], "the lower threshold makes more mistakes in all"
assert saved.mean() > 0 and np.mean(saved > 0) > 0.5, "yet it costs less"
assert means["cost"].idxmin() == "t = −0.549", "it also beats flagging every horse"

# %% [markdown]
# ### scikit-learn's score is not f
#
# scikit-learn doubles each $\alpha$, and its `decision_function` also divides by the sum of the coefficients. For two classes it returns $2f / \sum \alpha$, with our $f$ and $\alpha$. The sign and the ROC curve are unchanged. But our $t$ does not apply to that score, and its `predict_proba` is not $1 / (1 + \exp(-2f))$. Convert the score first. Here the same $t$ meets both scores on the tumours, and flags different numbers of them.

# %%
theirs = ensemble.AdaBoostClassifier(n_estimators=50, random_state=0).fit(X_train, y_train)
scaled = theirs.decision_function(X_test)
total_alpha = theirs.estimator_weights_.sum() / 2
f = scaled * total_alpha / 2
print(f"malignant tumours:              {sum(y_test == 'malignant')}")
print(f"flagged by their score > t:     {sum(scaled > t)}")
print(f"flagged by the converted f > t: {sum(f > t)}")

# %% tags=["claim"]
votes = [np.where(G.predict(X_test.to_numpy()) == "malignant", 1, -1) for G in theirs.estimators_]
assert np.allclose(f, theirs.estimator_weights_ / 2 @ votes), "it returns 2f / Σα"
assert sum(scaled > t) > sum(f > t) + 5, "our t does not apply to that score"
assert not np.allclose(theirs.predict_proba(X_test)[:, 1], 1 / (1 + np.exp(-2 * f)), atol=0.1), (
    "its predict_proba is not 1 / (1 + exp(-2f))"
)

# %% [markdown] tags=["exercise"]
# ### Exercise 12.4 · calculate
#
# Another clinic flags every horse whose risk score is above $-1$. What $c$ does that imply: one missed death is as bad as how many false alarms? The answer need not be a whole number.

# %% tags=["stub"]
my_c = ...
check("12.4", my_c)

# %% [markdown] tags=["hint"]
# Put $t = -1$ into the threshold's formula and solve for $c$.

# %% [markdown] tags=["solution"]
# $c = \exp(-2t) = 7.39$. Every threshold implies a ratio of costs, even if nobody chose one.
#
# ```python
# my_c = np.exp(2)
# ```

# %% tags=["wrong"] says="½"
my_c = 2.718

# %% tags=["wrong"] says="upside down"
my_c = 0.135

# %% [markdown] tags=["exercise"]
# ### Exercise 12.5 · explain
#
# A colleague looks at `test_error`, finds its lowest point, and writes: "With 27 rounds, AdaBoost misjudges only 19% of new horses (13 of 67)." The count is correct. What is wrong with the claim, and what should they do?

# %% [markdown] tags=["hint"]
# How many models did they look at? What does the smallest of many noisy measurements tend to be?

# %% [markdown] tags=["solution"]
# They picked the luckiest of 10,000 noisy measurements, so the test horses helped to choose the model and are no longer new to it. Expect it to do worse on the next horses. They should choose the number of rounds on validation rows taken from the training set, and only then test. With so few horses they should also repeat this over many splits, and report the mean, the spread and the baseline.

# %% [markdown]
# ## Summary
#
# - Put a baseline beside every result, and ask which rows it was measured on.
# - Small test sets are noisy. Compare settings on the same splits, and on many.
# - Importances describe one model, and not the world.
# - Look for codes, mixed units, holes and leaks. Impute from the training rows only.
# - The ROC curve shows every threshold, and the AUC measures the ranking.
# - If a miss costs $c$ false alarms, start from the threshold $-\frac12 \ln c$ on $f$.

# %% [markdown]
# ## Further reading
#
# - Peter Harrington, *Machine Learning in Action* (2012), chapter 7, has the horse colic experiment. Its figures are quoted from readers' notes on the book. The data are Mary McLeish and Matt Cecile's (1989), from the UCI repository.
# - Nick Street, William Wolberg and Olvi Mangasarian, "Nuclear Feature Extraction for Breast Tumor Diagnosis" (1993), describes how the 30 features were measured.
# - Tom Fawcett, "An Introduction to ROC Analysis" (2006), goes further into curves, ties and costs.
#
# **Next:** we treated the horses' codes as if they were quantities. [Lesson 13](13_mushrooms.ipynb) grows trees that ask about categories directly. Or go back to the [start page](00_start_here.ipynb).

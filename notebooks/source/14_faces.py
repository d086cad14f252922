# %% [markdown]
# # 14 · Faces
#
# **How could a computer of 2001 find every face in a picture, fifteen times a second?**
#
# Start with one clue: eyes are darker than cheeks. Below, 200 small pictures are sorted by that difference. Drag the threshold. How much background can you reject without losing a face?

# %%
import numpy as np

from adaboost_teach import datasets, labs

images, y = datasets.faces()  # 200 × 25 × 25, and y is +1 for a face
eyes, cheeks = images[:, 6:10, 4:20].sum(axis=(1, 2)), images[:, 10:14, 4:20].sum(axis=(1, 2))

# %%
labs.threshold(np.where(y == 1, "face", "background"), cheeks - eyes, positive="face")

# %% [markdown]
# Paul Viola and Michael Jones boosted such clues. They slid a small square **window** across the picture, and asked at each place: face or not? Three ideas made that fast: cheap features, boosting to choose a few of them, and giving up early on most windows. You will build all three, and scan a photograph.
#
# Allow 40 minutes. You need [lesson 12](12_diagnosis.ipynb) for thresholds and recall.

# %%
import sys

import pandas as pd
from sklearn.model_selection import train_test_split
from tqdm import tqdm

from adaboost_teach import AdaBoostClassifier, charts
from adaboost_teach.exercises import check

# %% [markdown]
# ## The pictures
#
# Each picture has 25 × 25 pixels, from 0 (black) to 255 (white). The first 100 are faces, which a program draws with random shapes and lighting. The rest are background, cut from a photograph of a flower. At the end we try a real face.

# %%
charts.images([*images[:10], *images[100:110]])

# %% [markdown]
# The faces are lined up, but the lighting varies, so a dark pixel may be an eye or a cheek in shadow. A *comparison* depends less on the lighting: the sum of the pixels in one box, minus the sum in the box beside it. This is a **Haar feature**. We write a box as (top, left, height, width, sign), counting from 0.

# %%
eyes_and_cheeks = [(6, 4, 4, 16, -1), (10, 4, 4, 16, +1)]
examples = images[[1, 7, 21, 101, 107]]
charts.images(examples, boxes=[eyes_and_cheeks] * 5)

# %% [markdown]
# That is the clue from the top of the page. It is a rough rule, which is all that boosting needs. But it adds up 128 pixels, and we want many features in many windows.
#
# ## Idea 1: the integral image
#
# Take one row of pixels: $3, 1, 4, 1, 5$. Its running sums are $0, 3, 4, 8, 9, 14$. The sum of any stretch is now one subtraction: for the middle three pixels, $9 - 3 = 6$.

# %% [markdown]
# In two dimensions, we take running sums down the columns and then along the rows. The result is the **integral image** $S$. Its entry $S[r, c]$ is the sum of all the pixels above row $r$ and to the left of column $c$. `np.pad` adds a first row and column of zeros.


# %%
def integral(images):
    """For a stack of images: axis 0 is the image, axis 1 the row and axis 2 the column."""
    sums = images.cumsum(axis=1).cumsum(axis=2)
    return np.pad(sums, [(0, 0), (1, 0), (1, 0)])


tiny = np.array([[3, 1, 4, 1], [5, 9, 2, 6], [5, 3, 5, 8]])
print(tiny, integral(np.array([tiny]))[0], sep="\n\n")

# %% [markdown]
# Now find the sum of the box that holds $9, 2$ and $3, 5$, from $S$ alone.
#
# 1. $S[3, 3] = 37$ covers the box, and also everything above it and to its left.
# 2. Take away the strip above, $S[1, 3] = 8$.
# 3. Take away the strip to the left, $S[3, 1] = 13$.
# 4. The corner where those strips overlap has now been taken away twice. Add it back: $S[1, 1] = 3$.
#
# That gives $37 - 8 - 13 + 3 = 19$, and indeed $9 + 2 + 3 + 5 = 19$. For a box with top $t$, left $l$, height $h$ and width $b$:
#
# $$\text{sum} = S[t + h,\, l + b] - S[t,\, l + b] - S[t + h,\, l] + S[t,\, l]$$

# %% [markdown]
# That is **four look-ups, whatever the size of the box**. In the code, the `:` in front does the same look-up in every image of the stack at once, and `*box` stands for a box's first four numbers.


# %%
def box_sum(S, top, left, height, width):
    bottom, right = top + height, left + width
    return S[:, bottom, right] - S[:, top, right] - S[:, bottom, left] + S[:, top, left]


def haar(S, feature):
    """One feature's value in every image."""
    return sum(sign * box_sum(S, *box) for *box, sign in feature)


S = integral(images)
positive = haar(S, eyes_and_cheeks) > 0
print(f"cheeks brighter than eyes: {positive[:100].sum()} faces, {positive[100:].sum()} others")

# %% [markdown] tags=["exercise"]
# ### Exercise 14.1 · calculate
#
# Here is the integral image of another picture. What is the sum of the box with top 1, left 2, height 2 and width 2?
#
# | $S$ | 0 | 1 | 2 | 3 | 4 |
# |:--|--:|--:|--:|--:|--:|
# | **0** | 0 | 0 | 0 | 0 | 0 |
# | **1** | 0 | 2 | 9 | 10 | 18 |
# | **2** | 0 | 4 | 19 | 21 | 37 |
# | **3** | 0 | 6 | 29 | 35 | 56 |

# %% tags=["stub"]
my_sum = ...
check("14.1", my_sum)

# %% [markdown] tags=["hint"]
# The box's corners are in rows 1 and 3 of $S$, and in columns 2 and 4.

# %% [markdown] tags=["solution"]
# $S[3, 4] - S[1, 4] - S[3, 2] + S[1, 2] = 18$.
#
# ```python
# my_sum = 56 - 18 - 29 + 9
# ```

# %% tags=["wrong"] says="taken away twice"
my_sum = 56 - 18 - 29

# %% [markdown]
# ## Every feature we can think of
#
# Our hand-made feature is positive for all 100 faces, but also for 46 of the others. So we list thousands, and let boosting choose. There are five patterns of equal boxes.


# %%
def place(pattern, top, left, height, width):
    """A pattern of signs as a list of boxes, each of this height and width."""
    cells = np.ndenumerate(pattern)  # gives ((row, column), sign) for each entry
    return [(top + i * height, left + j * width, height, width, sign) for (i, j), sign in cells]


patterns = {
    "vertical edge": [[-1, +1]],
    "horizontal edge": [[-1], [+1]],
    "vertical stripe": [[-1, +1, -1]],
    "horizontal stripe": [[-1], [+1], [-1]],
    "diagonal": [[-1, +1], [+1, -1]],
}

# %%
drawn = [place(pattern, 4, 4, 6, 6) for pattern in patterns.values()]
charts.images([images[1]] * 5, patterns, drawn)

# %% [markdown]
# To list the features, try each pattern in each size at each place.


# %%
def all_features(side, sizes, step):
    return [
        place(pattern, top, left, height, width)
        for pattern in patterns.values()
        for height in sizes
        for width in sizes
        for top in range(0, side - height * len(pattern) + 1, step)
        for left in range(0, side - width * len(pattern[0]) + 1, step)
    ]


def feature_table(S, features):
    """A row for each image and a column for each feature."""
    S = np.asfortranarray(S)  # keeps the images' values at one place together, for speed
    return np.array([haar(S, feature) for feature in features]).T


# %% [markdown]
# With every size and every place, our window would have about 190,000 features. To save time we keep only boxes with sides of 2, 4, 6 or 8 pixels, at every third position.

# %% tags=["claim"]
patch, small = images[0, 5:13, 5:13], all_features(8, range(1, 9), 1)
quick = feature_table(integral(np.array([patch])), small)[0]
slow = [sum(s * patch[r : r + h, c : c + b].sum() for r, c, h, b, s in boxes) for boxes in small]
assert list(quick) == slow, "four look-ups give the sum of any box"
assert (haar(S, eyes_and_cheeks) == cheeks - eyes).all(), "that is the clue from the top"

# %%
features = all_features(25, sizes=(2, 4, 6, 8), step=3)
X = feature_table(S, features)
print(f"{X.shape[0]} images × {X.shape[1]:,} features")

# %% [markdown]
# ## Idea 2: boosting chooses the features
#
# A stump asks about one column of this table. So the search for the best stump is a search for the best feature, and after $M$ rounds the ensemble uses $M$ features at most. The others need never be computed again. This is **feature selection**. We train on half of the images and test on the other half.
#
# > **Predict.** How many of the 100 test images can a single feature get right?

# %%
train, test = train_test_split(np.arange(200), test_size=0.5, stratify=y, random_state=0)
model = AdaBoostClassifier(n_estimators=20).fit(X[train], y[train])
right = list(model.staged_score(X[test], y[test]))
for M in (1, 5, 20):
    print(f"share correct after round {M:2}: {right[M - 1]:.0%}")

# %% [markdown]
# One feature gets 93 right, and five features get 97.

# %% tags=["claim"]
assert right[0] > 0.8, "one feature gets most of the test images right"

# %% [markdown]
# Each stump remembers its column as `feature`, so we can draw the first five choices on the average training face.

# %%
mean_face = images[train[y[train] == +1]].mean(axis=0)
chosen = [features[G.feature] for G in model.estimators_[:5]]
charts.images([mean_face] * 5, [f"round {m}" for m in range(1, 6)], chosen)

# %% [markdown]
# Nobody told the search what a face is. Yet rounds 2 and 5 compare an eye with the cheek below it, as we did by hand.
#
# Would boosting have done as well on the 625 single pixels? We compare the two on the same ten splits.

# %%
errors = {"pixels": [], "Haar features": []}
for seed in range(10):
    fit, new = train_test_split(np.arange(200), test_size=0.5, stratify=y, random_state=seed)
    for name, table in [("pixels", images.reshape(200, -1)), ("Haar features", X)]:
        stumps = AdaBoostClassifier(n_estimators=20).fit(table[fit], y[fit])
        errors[name].append(1 - stumps.score(table[new], y[new]))

for name, found in errors.items():
    print(f"20 stumps on {name + ':':15} mean test error {np.mean(found):.1%}")
gap = np.subtract(errors["pixels"], errors["Haar features"])
print(f"Haar features are better on {sum(gap > 0)} splits, and worse on {sum(gap < 0)}")

# %% [markdown]
# The boxes win on most splits. A stump cannot compare two pixels, and a Haar feature does that for it.

# %% tags=["claim"]
assert sum(gap > 0) > 5 and gap.mean() > 0, "the boxes win on most splits"

# %% [markdown]
# ## Idea 3: give up early
#
# A photograph has tens of thousands of windows, and almost none is a face. Flagging even 2% of them gives hundreds of false alarms. We need far more background to learn from, and any photograph with nobody in it will do. We take four for training, and hold out the four that are named below.


# %%
def windows(photo, step):
    """The integral image of the 25 × 25 window at every step-th position."""
    views = np.lib.stride_tricks.sliding_window_view(photo, (25, 25))  # every window
    return integral(views[::step, ::step].reshape(-1, 25, 25))


fit_photos = [datasets.photograph(name) for name in ("coffee", "coins", "brick", "gravel")]
held_out = ["cat", "grass", "text", "cell"]
new_photos = [datasets.photograph(name) for name in held_out]

# %%
charts.images(fit_photos + new_photos, ["training"] * 4 + held_out)

# %% [markdown]
# We hold out whole photographs, because neighbouring windows overlap. The faces go into three groups: 50 to fit stumps, 20 to tune thresholds (a validation set), and 30 held out. Mirror images, made by `::-1`, double the first two groups.


# %%
def split_faces(seed):
    faces = np.random.default_rng(seed).permutation(images[:100])
    mirrored = [np.concatenate([part, part[:, :, ::-1]]) for part in (faces[:50], faces[50:70])]
    return integral(mirrored[0]), integral(mirrored[1]), integral(faces[70:])


fit_faces, tune_faces, new_faces = split_faces(0)
fit_background = np.concatenate([windows(photo, 3) for photo in fit_photos])
new_background = np.concatenate([windows(photo, 3) for photo in new_photos])
print(f"background windows: {len(fit_background):,} to train on, {len(new_background):,} held out")

# %% [markdown]
# > **Predict.** Our twenty stumps did well on their test images. Will they do as well on all four held-out photographs?

# %%
false_alarms = {}
for name, photo in zip(held_out, new_photos, strict=True):
    called = model.predict(feature_table(windows(photo, 8), features))
    false_alarms[name] = (called == +1).mean()
    print(f"{name:6}{len(called):4} windows, called a face: {false_alarms[name]:4.0%}")

# %% [markdown]
# No. They call one window of grass in six a face. Fifty pieces of one photograph never taught them what grass looks like. A test result holds only for data like the test set.

# %% tags=["claim"]
assert max(false_alarms.values()) > 1 - right[-1], "they do worse on some photograph"

# %% [markdown]
# ### One cheap stage
#
# More stumps would help, but every window pays for every stump, and most windows are clearly not faces. So we begin with a tiny ensemble, called a **stage**, whose only job is to reject those.
#
# `fit_stage` boosts on the faces and 500 random background windows. `score` is the usual $f(x) = \sum \alpha_m G_m(x)$, but computes only the features that the stumps ask about.


# %%
def fit_stage(faces, background, M):
    drawn = np.random.default_rng(0).permutation(len(background))[:500]
    table = feature_table(np.concatenate([faces, background[drawn]]), features)
    labels = np.repeat([+1, -1], [len(faces), len(drawn)])
    return AdaBoostClassifier(n_estimators=M).fit(table, labels)


def score(stage, S):
    return sum(
        alpha * np.where(haar(S, features[G.feature]) <= G.threshold, G.left, G.right)
        for G, alpha in zip(stage.estimators_, stage.alphas_, strict=True)
    )


first_stage = fit_stage(fit_faces, fit_background, 5)
trial_scores = score(first_stage, np.concatenate([tune_faces, fit_background[::20]]))
trial_labels = np.where(np.arange(len(trial_scores)) < len(tune_faces), "face", "background")

# %% [markdown]
# Background that passes can be caught later, but a rejected face is lost for ever. So we move the threshold below 0. Here are this five-stump stage's scores for the 40 tuning faces and some background. **Recall** is the share of faces kept, and the **false positive rate** is the share of background kept.
#
# > **Predict.** With the threshold so low that at most one face is lost, how much of the background is still rejected? Drag it and see.

# %%
labs.threshold(trial_labels, trial_scores, positive="face")

# %% [markdown]
# This stage rejects about half, for the price of five features. With other tuning faces it can be less. Alone it is a poor detector, so more stages follow it.

# %% [markdown]
# ### A row of stages
#
# A **cascade** is a row of such stages. A window must pass them all to be called a face, and is dropped at the first that it fails.
#
# Each stage is trained on the background that *passed all the stages before it*. Those windows are the **hard negatives**, and collecting a model's false alarms to train on is called **hard-negative mining**.

# %% [markdown]
# Suppose that stage $s$ has $M_s$ stumps. Of the windows that reach it, it keeps a share $q_s$ of the faces and $p_s$ of the background. Shares of shares multiply, so for three stages
#
# $$\text{recall} = q_1 q_2 q_3, \qquad \text{false positive rate} = p_1 p_2 p_3$$
#
# Every background window pays for stage 1, a share $p_1$ pays for stage 2, and so on:
#
# $$\text{features per window} = M_1 + p_1 M_2 + p_1 p_2 M_3$$
#
# Ten stages with $q = 0.99$ and $p = 0.3$ keep 90% of the faces, and only six background windows in a million.

# %% [markdown]
# ### Building it
#
# We build three stages, of 5, 10 and 20 stumps. Each lowers its threshold from 0 until it loses at most one tuning face. `survivors` runs a cascade, and hands each stage only the windows that are still alive.


# %%
def fit_cascade(faces, tuning, background):
    cascade = []
    for M in (5, 10, 20):
        stage = fit_stage(faces, background, M)
        threshold = min(0, np.sort(score(stage, tuning))[1])  # the second lowest score
        cascade.append((stage, threshold))
        background = background[score(stage, background) >= threshold]  # the hard negatives
    return cascade


def survivors(cascade, S):
    """The numbers of the windows still alive: at the start, and after each stage."""
    alive = [np.arange(len(S))]
    for stage, threshold in cascade:
        alive.append(alive[-1][score(stage, S[alive[-1]]) >= threshold])
    return alive


# %% [markdown]
# Now we try it on the 30 faces and the four photographs that were held out. `judge` counts the survivors of each kind, and the features paid for by an average background window.


# %%
def judge(cascade, faces, background):
    kept = [len(alive) for alive in survivors(cascade, faces)]
    fooled = [len(alive) for alive in survivors(cascade, background)]
    cost = np.dot([len(stage.alphas_) for stage, _ in cascade], fooled[:-1]) / fooled[0]
    return kept, fooled, cost


cascade = fit_cascade(fit_faces, tune_faces, fit_background)
kept, fooled, cost = judge(cascade, new_faces, new_background)
moments = ["at the start", "after stage 1", "after stage 2", "after stage 3"]
print(pd.DataFrame({"faces": kept, "background": fooled}, moments))
print(f"features per background window: {cost:.1f} of 35")

# %% [markdown]
# Only 13 windows of 7,453 get through, which is 0.2%, and one face is lost. The average window costs less than half of the 35 features, because few reach the long last stage.

# %% tags=["claim"]
assert cost < 35 / 2, "the average window costs less than half of the 35 features"
assert fooled[2] < fooled[0] / 4, "few reach the long last stage"

# %% [markdown]
# ### A fairer test
#
# Those figures may be too good. The stage sizes and the rule for thresholds were chosen after looking at the held-out pictures, so these are no longer a clean test. We keep the design, and bring in four photographs that had no part in it.

# %%
fresh = ["temple", "tissue", "retina", "clock"]
fresh_photos = [datasets.photograph(name) for name in fresh]
charts.images(fresh_photos, fresh)

# %% [markdown]
# We also split the hundred faces in five new ways, and rebuild the cascade each time. The faces are not new, so the recall may still be a little high.

# %%
fresh_background = np.concatenate([windows(photo, 3) for photo in fresh_photos])
trials = []
for seed in tqdm(range(5, 10), bar_format="|{bar:30}| {n}/{total} cascades", file=sys.stdout):
    to_fit, to_tune, to_test = split_faces(seed)
    trials.append(judge(fit_cascade(to_fit, to_tune, fit_background), to_test, fresh_background))
for found, alarms, paid in trials:
    rate = alarms[-1] / alarms[0]
    print(f"faces found {found[-1]}/30   false positives {rate:5.1%}   features {paid:4.1f}")

# %% [markdown]
# The cascades find from 25 to 29 of the 30 faces, pass from 0.1% to 6% of the background, and on average pay for less than half of their 35 features. The results vary widely, because twenty faces are a rough guide for a threshold. One run would not have shown that.

# %% tags=["claim"]
rates = [alarms[-1] / alarms[0] for _, alarms, _ in trials]
assert max(rates) > 3 * min(rates), "the results vary widely"
assert np.mean([paid for _, _, paid in trials]) < 35 / 2, "on average, less than half of the 35"

# %% [markdown]
# ## A whole photograph
#
# Here is the astronaut Eileen Collins, the first real face that our cascade has met. A real detector scans at many sizes. We scan at one, where her face about fills a window, and rank the windows that pass by the sum of their three scores.

# %%
portrait = datasets.photograph("astronaut")
scan = windows(portrait, 1)
alive = survivors(cascade, scan)
total = sum(score(stage, scan[alive[-1]]) for stage, _ in cascade)
best_first = alive[-1][np.argsort(-total, kind="stable")]
across = portrait.shape[1] - 24  # windows in each row of the scan
frames = [(i // across, i % across, 25, 25) for i in best_first]
print("windows alive:", " → ".join(f"{len(a):,}" for a in alive))

# %%
shown = {"all that pass": frames, "the best ten": frames[:10], "the best": frames[:1]}
charts.images([portrait] * 3, shown.keys(), shown.values())

# %% [markdown]
# This cascade ranks her face first among 10,816 windows. That is partly luck: with other training faces, a piece of her suit often comes first. And 291 windows pass, a far larger share than in the held-out photographs. A spacesuit is full of dark and light bands, unlike our training background. The remedy is more hard-negative mining, more stages, and many real faces.

# %% tags=["claim"]
assert len(alive[-1]) / len(scan) > 2 * fooled[-1] / fooled[0], "a far larger share passes"

# %% [markdown]
# Viola and Jones's detector has the same design, with far more behind it:
#
# | | Ours | Theirs, as published |
# |:--|--:|--:|
# | Training faces, before mirroring | 50, drawn | 4,916 |
# | Photographs of background | 4 | 9,544 |
# | Stages | 3 | 38 |
# | Stumps in all | 35 | 6,061 |
# | Features computed for an average window | 6 to 11 | 10 |
#
# The last two rows answer our opening question. A cascade can be very long and still be cheap, because few windows get far.

# %% [markdown] tags=["optional"]
# What else a real detector does
#
# Viola and Jones also evened out each window's contrast, merged overlapping detections, and computed one integral image for the whole photograph, where we made one for each window.

# %% [markdown]
# A detector finds what it was shown, and ours saw fifty drawings from the front. Before you rely on one, measure it on the people, poses and lighting that it will meet.
#
# ## Your turn

# %% [markdown] tags=["exercise"]
# ### Exercise 14.2 · code
#
# Write a three-box feature directly. `S` is the integral image of **one** picture, so its entries are `S[row, column]`, and `box_sum` will not work on it. Three boxes of the given height and width lie side by side, and the leftmost starts at `top`, `left`. Return the middle box's sum minus the other two. Try to do it with only eight look-ups.


# %% tags=["stub"]
def stripe(S, top, left, height, width):
    return ...


check("14.2", stripe)

# %% [markdown] tags=["hint"]
# Neighbouring boxes share corners. `S[top + height, c] - S[top, c]` adds up the boxes' rows as far as column `c`. You need it at four values of `c`.

# %% [markdown] tags=["solution"]
# Each box is the difference of two neighbouring sums.
#
# ```python
# def stripe(S, top, left, height, width):
#     edges = [left + k * width for k in range(4)]
#     sums = S[top + height, edges] - S[top, edges]
#     first, middle, last = np.diff(sums)
#     return middle - first - last
# ```


# %% tags=["wrong"] says="signs are the wrong way round"
def stripe(S, top, left, height, width):
    a, b, c, d = (S[top + height, left + k * width] - S[top, left + k * width] for k in range(4))
    return (b - a) - (c - b) + (d - c)


# %% tags=["wrong"] says="rows above"
def stripe(S, top, left, height, width):
    a, b, c, d = (S[top + height, left + k * width] for k in range(4))
    return (c - b) - (b - a) - (d - c)


# %% [markdown] tags=["exercise"]
# ### Exercise 14.3 · calculate
#
# A cascade has stages of 2, 10 and 50 stumps. They pass 40%, 20% and 10% of the background that reaches them. How many features does it compute for an average background window?

# %% tags=["stub"]
my_cost = ...
check("14.3", my_cost)

# %% [markdown] tags=["hint"]
# Follow 100 windows. How many *reach* each stage? Those pay for it, whether or not they pass.

# %% [markdown] tags=["solution"]
# All 100 reach stage 1, 40 reach stage 2, and 8 reach stage 3. The average is 10 features, of the 62 in the cascade. The last stage's 10% affects the false alarms, but not the cost.
#
# ```python
# my_cost = 2 + 0.4 * 10 + 0.4 * 0.2 * 50
# ```

# %% tags=["wrong"] says="pass both"
my_cost = 16

# %% tags=["wrong"] says="reaches it"
my_cost = 2

# %% [markdown] tags=["exercise"]
# ### Exercise 14.4 · calculate
#
# Each stage of a cascade keeps 95% of the faces that reach it, which sounds good. With 38 such stages, what share of the faces is found?

# %% tags=["stub"]
my_recall = ...
check("14.4", my_recall)

# %% [markdown] tags=["hint"]
# A face must pass every stage. In Python a power is written `**`.

# %% [markdown] tags=["solution"]
# $0.95^{38} = 0.142$. To find 90% of the faces, each stage would have to keep $0.9^{1/38} = 99.7\%$. Setting a threshold that finely takes thousands of faces, which is one reason why we stopped at three stages.
#
# ```python
# my_recall = 0.95**38
# ```

# %% tags=["wrong"] says="lost"
my_recall = 0.858

# %% [markdown] tags=["exercise"]
# ### Exercise 14.5 · explain
#
# A friend suggests a quicker way to select twenty features: run the stump search once, and keep the twenty with the lowest error. What is likely to be wrong with their twenty?

# %% [markdown] tags=["hint"]
# Take the best feature and move it by two pixels. How good is the result? Which images does it get wrong?

# %% [markdown] tags=["solution"]
# Many will be near copies of each other, good for the same reason and wrong on the same images, so their vote adds little. After a round of boosting, the chosen stump has error $1/2$, and its near copies are nearly as useless. The next feature has to be good *where the earlier ones fail*.

# %% [markdown]
# ## Summary
#
# | Idea | What it gives |
# |:--|:--|
# | Integral image | The sum of any box in four look-ups, so a Haar feature costs a few additions |
# | Boosted stumps | One feature for each round, chosen from thousands |
# | Cascade | Most windows leave after a few features; the false positive rates multiply, and so do the recalls |
# | Hard-negative mining | Each stage learns from the false alarms of those before it |
#
# AdaBoost itself did not change at all. The work lay in the features that we offered it, the examples that we showed it, and where we put its threshold.

# %% [markdown]
# ## Further reading
#
# - Paul Viola and Michael Jones, "Rapid Object Detection using a Boosted Cascade of Simple Features" (2001), is the source of the published figures above. Its $\beta$ is $\exp(-2\alpha)$, as in [lesson 3](03_build_it.ipynb).
# - The same authors' "Robust Real-Time Face Detection" (2004) is the longer account.
# - The package's `docs/data.md` credits each photograph. `datasets.faces` draws the faces.
#
# **Next:** you have now seen AdaBoost work in many settings. In [lesson 15](15_find_the_bug.ipynb) it is broken, and you find out why. Or go back to the [start page](00_start_here.ipynb).

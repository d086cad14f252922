"""The revision questions."""

from math import exp, log, log10

from ...language import later
from ..checks import Check, Choice, Value

CHECKS: dict[str, Check] = {
    "R.1": Choice(
        "c",
        {
            "a": later(
                "The labels never change. Changing the targets is what gradient boosting does."
            ),
            "b": later(
                "Every round may use every feature. It is a random forest that limits them."
            ),
            "c": later(
                "The mistakes grow heavier, so another learner has the least weighted error."
            ),
            "d": later("A coefficient is fixed in its own round, and never revised."),
        },
    ),
    "R.2": Value(
        0.4,
        {
            later("That counts the mistakes, two of four. Add up their weights."): 0.5,
            later("That is the weight of the right points."): 0.6,
        },
        later("The error is the total weight of the points that are wrong."),
    ),
    "R.3": Value(
        log(3) / 2,
        {
            later("The ½ is missing. That is the coefficient in Hastie's notation."): log(3),
            later("The fraction is upside down: it is (1 − e)/e."): -log(3) / 2,
            later("That uses log₁₀. Use the natural logarithm."): log10(3) / 2,
        },
        later("The odds of being right are 3 to 1, and α is half of their logarithm."),
    ),
    "R.4": Value(
        1 / 8,
        {
            later("That is w exp(α), before dividing by Z."): 0.1,
            later("That is the update for a right point, w / (2(1 − e))."): 1 / 32,
            later("That is w / e. The mistakes share half of the weight, not all of it."): 0.25,
        },
        later("A wrong point's weight is divided by 2e."),
    ),
    "R.5": Choice(
        "a",
        {
            "a": later(
                "Its mistakes now hold half of the weight, so the next round needs another stump."
            ),
            "b": later("It misses the same points, but those points have grown heavier."),
            "c": later("That is the error of the stump turned round, under the old weights."),
            "d": later("A round lowers the ensemble's loss. This one stump's error rises."),
        },
    ),
    "R.6": Choice(
        "d",
        {
            "a": later(
                "The useless error is ½. A stump that is usually wrong is as informative "
                "as one usually right."
            ),
            "b": later("With e above ½, any positive coefficient raises the loss."),
            "c": later("That would throw away what the earlier rounds have found."),
            "d": later(
                "Turning it round swaps its right and wrong points. A negative α does the same."
            ),
        },
    ),
    "R.7": Value(
        -0.1,
        {
            later("That counts the votes. Multiply each by its coefficient."): 1.0,
            later("That is the class, sign f. Give the score itself."): -1.0,
            later("The sign is flipped: the largest coefficient votes −1."): 0.1,
        },
        later("The score is negative, so one stump outvotes the other two."),
    ),
    "R.8": Choice(
        "b",
        {
            "a": later(
                "A coefficient of 0 belongs to e = ½. As e falls to 0, α grows without limit."
            ),
            "b": later("The formula gives an infinite α, and there is no mistake to make heavier."),
            "c": later("That is the rule for a learner that is no better than chance."),
            "d": later("Normalising would undo that, and the same learner would come back."),
        },
    ),
    "R.9": Choice(
        "b",
        {
            "a": later(
                "Every coefficient is doubled, so the score is 2f, which has the sign of f."
            ),
            "b": later(
                "The ratio of the two factors is (1 − e)/e in both, and doubling f changes no sign."
            ),
            "c": later(
                "Its right points do not shrink. After normalising, the mistakes hold half in both."
            ),
            "d": later(
                "The normalised weights are the same after each round, so the next stump is too."
            ),
        },
    ),
    "R.10": Choice(
        "d",
        {
            "a": later("That is brute force, which looks at every point again for each threshold."),
            "b": later(
                "That is the cost of sorting, which is not repeated: only the weights change."
            ),
            "c": later("Every weight has changed, so the search must look at every point."),
            "d": later("One running sum for each feature gives the error of every threshold."),
        },
    ),
    "R.11": Choice(
        "a",
        {
            "a": later(
                "A change of units moves the threshold with the values, and parts the "
                "points as before."
            ),
            "b": later(
                "A coefficient depends only on the error e, and not on the size of the values."
            ),
            "c": later("The weights sum to 1 because they are divided by Z."),
            "d": later("Z rescales the weights of the points. The features are never changed."),
        },
    ),
    "R.12": Choice(
        "c",
        {
            "a": later("A vote of stumps can make corners, and can follow a circle."),
            "b": later("It cannot even fit them: every stump has the error ½."),
            "c": later(
                "In XOR the effect of one feature depends on the other, and such a sum "
                "has no interactions."
            ),
            "d": later("No number of rounds helps, since no such sum gets all four corners right."),
        },
    ),
    "R.13": Choice(
        "d",
        {
            "a": later("Different rounds use different features, so even stumps can use them all."),
            "b": later("The number of rounds is a setting of its own."),
            "c": later("With two classes that is always half, whatever the learner."),
            "d": later("A path through a tree asks about at most as many features as its depth."),
        },
    ),
    "R.14": Choice(
        "b",
        {
            "a": later("The weights for a round come from the mistakes of the round before."),
            "b": later("Each bootstrap sample is drawn without looking at any earlier round."),
            "c": later("It draws by weights that depend on every earlier round."),
            "d": later("Each tree is fitted to what the earlier trees have left over."),
        },
    ),
    "R.15": Choice(
        "c",
        {
            "a": later(
                "Bagged members share their bias: bagged stumps all make much the same cut."
            ),
            "b": later(
                "A boosted ensemble is a vote too. Boosting full trees lowers their variance."
            ),
            "c": later("Boosted stumps lose bias, and boosted full trees mainly lose variance."),
            "d": later("A sum of stumps draws shapes that one stump cannot, which lowers bias."),
        },
    ),
    "R.16": Choice(
        "a",
        {
            "a": later("This is resampling. Only the training of the learner changes."),
            "b": later(
                "The learner has seen that sample, so e tends to be too low and α too large. "
                "StatQuest's simplified version does this, but standard AdaBoost does not."
            ),
            "c": later(
                "The right points still hold half of the weight, and the learner must not "
                "forget them."
            ),
            "d": later(
                "That moves the points. A weight says how much a point counts, not where it is."
            ),
        },
    ),
    "R.17": Choice(
        "a",
        {
            "a": later("That makes the trees less alike, so their vote can have less variance."),
            "b": later("The trees of a forest have equal votes. Coefficients belong to boosting."),
            "c": later("Bagging does that already."),
            "d": later("That is stacking."),
        },
    ),
    "R.18": Choice(
        "b",
        {
            "a": later(
                "The number of mistakes can rise in a round. AdaBoost lowers an upper bound on it."
            ),
            "b": later("A point's weight is its share of this loss."),
            "c": later("That is the loss of LogitBoost."),
            "d": later("That is the loss of support vector machines."),
        },
    ),
    "R.19": Choice(
        "d",
        {
            "a": later("The earlier coefficients are frozen."),
            "b": later("No term is ever removed."),
            "c": later("The earlier learners are frozen."),
            "d": later("The sum so far is frozen, and one term is added to it."),
        },
    ),
    "R.20": Choice(
        "c",
        {
            "a": later("It can rise in a round. Only its upper bound is sure to fall."),
            "b": later("Each stump meets new weights, and its error may be higher or lower."),
            "c": later("It is the exponential loss, and each Z is below 1 when e is below ½."),
            "d": later("With wrong labels it can fall and then rise."),
        },
    ),
    "R.21": Value(
        0.48,
        {
            later("That is the product of the errors. Each Z is 2√(e(1 − e))."): 0.02,
            later("The 2 is missing from each Z."): 0.12,
            later("That is the sum of the two Zs. Multiply them."): 1.4,
            later("That is the looser bound, exp(−2 Σ γ²)."): exp(-0.5),
        },
        later("The two normalisers are 0.6 and 0.8."),
    ),
    "R.22": Choice(
        "a",
        {
            "a": later("Then the training error falls to 0, however small that edge is."),
            "b": later("That covers only round 1. Later rounds have other weights."),
            "c": later("AdaBoost needs no independence. It forces the learners to differ."),
            "d": later(
                "The assumption is about the training error, and promises nothing on new points."
            ),
        },
    ),
    "R.23": Choice(
        "d",
        {
            "a": later("Schapire's algorithm of 1990 did that already."),
            "b": later("The base learner is your choice, and stays the same."),
            "c": later("It is trained on one fixed set of points."),
            "d": later("It measures each round's error, and adapts α to it."),
        },
    ),
    "R.24": Value(
        log(2),
        {
            later("That is the whole log-odds. The best score is half of it."): log(4),
            later("That is the mean label, 2p − 1, which suits the squared loss."): 0.6,
            later("That is the score for the probability 0.2."): -log(2),
        },
        later("The best score is half the log-odds."),
    ),
    "R.25": Choice(
        "c",
        {
            "a": later("No learner is ever removed."),
            "b": later("The VC bound grows with the number of rounds."),
            "c": later(
                "Close votes become clear ones. The margin bound can then fall, though it "
                "promises no gain."
            ),
            "d": later(
                "The weights stay uneven: the points with the smallest margins are the heaviest."
            ),
        },
    ),
    "R.26": Choice(
        "b",
        {
            "a": later("N appears: more points make the bound smaller."),
            "b": later("That is how it differs from the VC bound, which grows with M."),
            "c": later("d appears: a more flexible learner makes the bound larger."),
            "d": later("θ appears in both terms of the bound."),
        },
    ),
    "R.27": Choice(
        "b",
        {
            "a": later(
                "The stumps still beat a coin. The trouble is that they go on to fit the "
                "wrong label."
            ),
            "b": later(
                "The weight is proportional to exp(−y f), so later rounds work hardest on "
                "the wrong labels."
            ),
            "c": later("All points start equal. AdaBoost cannot tell which labels are wrong."),
            "d": later("A stump sees which side a point is on, and never how far away it is."),
        },
    ),
    "R.28": Choice(
        "c",
        {
            "a": later("Smaller steps fit the training set more slowly."),
            "b": later(
                "The smaller α is also used in the update, so later rounds choose other stumps."
            ),
            "c": later("So choose the learning rate and the number of rounds together."),
            "d": later("Shrinkage delays overfitting. It does not rule it out."),
        },
    ),
    "R.29": Choice(
        "a",
        {
            "a": later(
                "This is early stopping. The test set is kept to measure the chosen model, once."
            ),
            "b": later(
                "The least of many test errors is partly luck, so the result would look too good."
            ),
            "c": later(
                "With true labels later rounds may help, and with wrong ones this is far too late."
            ),
            "d": later(
                "On the training set that loss falls in every round, so you would never stop."
            ),
        },
    ),
    "R.30": Choice(
        "d",
        {
            "a": later("That helps in the first rounds, but the effect fades in a long run."),
            "b": later("Fitting the few ill training patients does not find more of the new ones."),
            "c": later("Calling everyone healthy already has an accuracy of 95%."),
            "d": later("The misses then stay near your target, at the price of more false alarms."),
        },
    ),
    "R.31": Value(
        0.8,
        {
            later(
                "That is the limit for two classes. Guessing among five is wrong more often."
            ): 0.5,
            later("That is how often a guess is right. How often is it wrong?"): 0.2,
        },
        later("The learner must beat a random guess, whose error is 1 − 1/K."),
    ),
    "R.32": Choice(
        "d",
        {
            "a": later("One learner that is far off would spoil a mean."),
            "b": later("That suits gradient boosting, whose learners each fit a residual."),
            "c": later(
                "The last learner attends to the heavy points, and may be far off elsewhere."
            ),
            "d": later("A few learners that are far off cannot spoil a median."),
        },
    ),
    "R.33": Choice(
        "a",
        {
            "a": later(
                "These are the pseudo-residuals. For the squared loss they are the residuals."
            ),
            "b": later(
                "Those are right for the squared loss. The absolute loss, for one, gives "
                "only their signs."
            ),
            "c": later("That is AdaBoost. Gradient boosting changes the targets."),
            "d": later("The slope is taken with respect to the score f. The features never move."),
        },
    ),
    "R.34": Choice(
        "c",
        {
            "a": later("It is still a classifier. The method for regression is AdaBoost.R2."),
            "b": later("Both do. The name is about the learners' answers."),
            "c": later("A leaf adds ½ ln(W₊/W₋), so there is no separate α."),
            "d": later("Both minimise the exponential loss. LogitBoost uses the logistic."),
        },
    ),
    "R.35": Choice(
        "b",
        {
            "a": later("That is discrete AdaBoost."),
            "b": later("It takes a Newton step, Σr / (Σh + λ)."),
            "c": later("That is bagging's out-of-bag error, which sets no leaf."),
            "d": later("Each tree has its own leaves. Earlier trees count only through the score."),
        },
    ),
    "R.36": Choice(
        "c",
        {
            "a": later(
                "More rounds push the scores further from 0, which makes it more overconfident."
            ),
            "b": later(
                "That changes the predicted classes, and leaves the probabilities as they were."
            ),
            "c": later(
                "The model is overconfident, and new points show by how much to scale its score."
            ),
            "d": later(
                "The formula for p has that 2 already. Larger scores would make things worse."
            ),
        },
    ),
    "R.37": Value(
        0.6,
        {
            later("That is the precision: the share of the flags that are right."): 0.75,
            later("That is the share of the ill who are missed."): 0.4,
        },
        later("It finds 30 of the 50 who are ill."),
    ),
    "R.38": Choice(
        "b",
        {
            "a": later("That is the accuracy, which depends on one threshold."),
            "b": later("The AUC measures the ranking, with a tie counted as a half."),
            "c": later("That is a recall, which is one point of the ROC curve."),
            "d": later("That is the precision."),
        },
    ),
    "R.39": Choice(
        "d",
        {
            "a": later("A face must pass every stage. It is the background that leaves early."),
            "b": later("The stages run in order, and any one of them can reject the window."),
            "c": later("Every stage sees the same window."),
            "d": later("Only the few windows that look like faces pay for the later stages."),
        },
    ),
    "R.40": Choice(
        "a",
        {
            "a": later("Then the test patients are new to the model, as they will be in use."),
            "b": later("The model would meet each test patient in training, which is a leak."),
            "c": later("The other features can still identify a patient."),
            "d": later("That measures how well it predicts for patients whom it already knows."),
        },
    ),
}

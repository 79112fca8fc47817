# %% [markdown]
# # 10 · Which classifier should you trust?
#
# A screening test gives the right answer to 99% of the people who take it. Is it a good test? By the end of this lesson you will have built one with that score which never finds anybody ill.
#
# So far we have built each model ourselves. **scikit-learn** is a library with dozens of them ready made, including many classifiers. Running one takes two lines. The skill lies in judging it fairly.
#
# **In about 45 minutes you will learn to**
#
# - fit five kinds of classifier with the same commands;
# - tell loss from accuracy, and read a confusion matrix;
# - choose a model by cross-validation, and test it once.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import scikit_learn as explore

work = Workbook("10_scikit_learn")

# %% [markdown]
# ## Fit, then predict
#
# A model can overfit, so as in lesson 06 we fit it to training data, choose between models on validation data, and keep test data for one final score.
#
# Here are 160 made-up points in two classes, 0 and 1, split in half. `stratify` gives both halves the same mix of classes, and `random_state` makes the shuffle repeatable.

# %%
from sklearn.model_selection import train_test_split

from lessons_lib.data import moons

points, labels = moons(160, noise=0.8, seed=1)
train, valid, train_labels, valid_labels = train_test_split(
    points, labels, test_size=0.5, stratify=labels, random_state=0
)

# %% [markdown]
# Every classifier in scikit-learn works in the same way. `fit` learns from examples. `predict` gives a class for each new row. `score` gives the accuracy.
#
# Our first is **logistic regression**, a classifier despite its name. It draws a straight border between the classes. The further a point is from the border, the surer the model is, and `predict_proba` reports that as a probability for each class.

# %%
from sklearn.linear_model import LogisticRegression

model = LogisticRegression().fit(train, train_labels)

print("class of the point (5, 4):", model.predict([[5, 4]])[0])
print("probabilities of 0 and 1: ", model.predict_proba([[5, 4]])[0].round(1).tolist())
print(f"validation accuracy: {model.score(valid, valid_labels):.0%}")

# %% [markdown]
# ## What does `fit` lower?
#
# Accuracy moves in jumps, so it gives gradient descent no slope to follow. Logistic regression lowers a smooth loss instead: its average surprise, as in lesson 04, on being told each true class.
#
# ### Is that true?
#
# > "Lower loss means higher accuracy."
#
# **Predict.** A model gives the true class of five examples a probability of 0.6 each. After more training it gives them 0.9 each. What happens to its loss, and to its accuracy?
#
# <details><summary>Answer</summary>
#
# The loss falls from 0.74 bits to 0.15. The accuracy stays at 100%, because no prediction has changed.
#
# </details>
#
# **Play.** With two classes, an example is right when its true class gets more than 0.5.
#
# - Drag the five dots to 0.9 to test your prediction.
# - Move one dot from 0.51 to 0.49. Which number jumps, and which hardly moves?
# - Move it on to 0.01. What does a confident mistake cost?

# %%
explore.loss_and_accuracy()

# %% [markdown]
# **Name it.** The average surprise is called the **log loss**, or cross-entropy:
#
# $$\text{log loss} = \frac{1}{n} \sum_{\text{examples}} -\log_2(\text{probability given to the true class})$$
#
# By hand, probabilities of ½ and ¼ are surprises of 1 and 2 bits, so the log loss is 1.5. Loss and accuracy often improve together, but the claim is false. Accuracy asks only which side of 0.5 you are on. The loss asks how far.
#
# A model often reports just `p_yes`, its probability of class 1. `np.where(condition, a, b)` picks from `a` where the condition is true, and from `b` elsewhere:

# %%
expected = np.array([1, 0])
p_yes = np.array([0.5, 0.75])

print("given to the true class:", np.where(expected == 1, p_yes, 1 - p_yes).tolist())

# %% [markdown]
# ### Exercise 1: log loss
#
# Write a function that gives the log loss in bits. `expected` is an array of 0s and 1s, and `p_yes` holds each example's probability of class 1, never exactly 0 or 1. `np.log2` takes logarithms to base 2. Afterwards, try `explore.loss_and_accuracy(loss=my_log_loss)`.


# %% nbgrader={"grade_id": "log_loss", "solution": true}
def my_log_loss(expected, p_yes):
    return ...


### BEGIN SOLUTION
def my_log_loss(expected, p_yes):
    p_true = np.where(expected == 1, p_yes, 1 - p_yes)
    return np.mean(-np.log2(p_true))


### END SOLUTION

# %% nbgrader={"grade_id": "log_loss-check", "grade": true, "points": 1}
work.check("log_loss", my_log_loss)

# %% [markdown]
# ### Exercise 2: lower loss, lower accuracy
#
# The explorer starts with a loss of 0.74 bits and an accuracy of 100%. Move the dots until the loss is *down* to {{trade.loss}} bits, give or take 0.01, while the accuracy is only 60%. Write the five probabilities as a list.

# %% nbgrader={"grade_id": "trade", "solution": true}
probabilities = ...

### BEGIN SOLUTION
bits_left = 5 * work.given("trade").loss + 2 * np.log2(0.49)  # after two narrow misses
sure = round(2 ** (-bits_left / 3), 2)  # the other three share what is left
probabilities = [0.49, 0.49, sure, sure, sure]
### END SOLUTION

# %% nbgrader={"grade_id": "trade-check", "grade": true, "points": 1}
work.check("trade", probabilities)

# %% [markdown]
# ## Five classifiers
#
# `fit` now turns the parameters for you. The knobs left for you to turn are the hyperparameters. Here is one for each classifier.
#
# | Classifier | Its idea | Knob |
# |---|---|---|
# | Logistic regression | A straight border that lowers the log loss | `C`: a small value holds back its confidence |
# | Nearest neighbours | The nearest examples vote, as in lesson 07 | `n_neighbors`: the number of voters, $k$ |
# | **Naive Bayes** | Describe each feature of each class by a bell-shaped curve, highest at its mean, and pick the likeliest class. *Naive*, because it ignores how features go together | `var_smoothing`: widens the curves |
# | **Support vector machine** | A border with a wide strip on each side, the **margin**, kept as clear of examples as it can be. Nearby examples can bend it | `gamma`: the larger it is, the shorter each example's reach |
# | **Neural network** | Each **neuron** draws one soft, straight border. The network blends them, and lowers the log loss | the number of neurons |
#
# **Predict.** The two classes are interlocking half-moons. Will the most flexible setting do best on the validation data?
#
# <details><summary>Answer</summary>
#
# Not as a rule. One neighbour, or a large enough `gamma`, gets every training point right by drawing islands around the odd ones. Those islands then catch validation points of the other class.
#
# </details>
#
# **Play.** Class 0 is drawn as circles, and class 1 as squares. Each model is fitted to the 80 training points, after scaling, and scored on the 80 validation points. With so few, luck can put the validation score above the training score.
#
# - Can any setting of the knob bend the border of logistic regression? How many neurons does this network take before its border bends?
# - Choose the support vector machine, and turn its knob from end to end. Where do the two curves part?
# - Show the validation points. Count the ringed blue circles, and find that number in the middle table.

# %%
explore.five_classifiers()

# %% [markdown]
# **Name it.** The table is a **confusion matrix**. It has a row for each expected class and a column for each predicted class, and it counts the examples. Right answers lie on the diagonal, so
#
# $$\text{accuracy} = \frac{\text{total of the diagonal}}{\text{total of the table}}$$
#
# The other cells show *which* mistakes were made. By hand: if we expect 0, 0, 1, 1 and predict 0, 1, 1, 1, the rows are [1, 1] and [0, 2], and the accuracy is 3/4.

# %%
from sklearn.metrics import confusion_matrix

counts = confusion_matrix([0, 0, 1, 1], [0, 1, 1, 1])  # expected first, then predicted
print(counts)
print("accuracy:", np.trace(counts) / np.sum(counts))  # the trace is the total of the diagonal

# %% [markdown]
# You can put another classifier in the explorer. For the trees of lesson 08, import `DecisionTreeClassifier` from `sklearn.tree` and run `explore.five_classifiers(model=lambda n: DecisionTreeClassifier(max_depth=n))`.
#
# ## When one class is rare
#
# An imaginary screening test gives each of 1,000 people a score from 0 to 1. Ill people tend to score higher. Everyone above a threshold is told "ill", and the rest are told "healthy".
#
# **Predict.** Only 1% of the people are ill. How accurate is a test that tells everyone "healthy"?
#
# <details><summary>Answer</summary>
#
# It is 99% accurate, and it finds none of the ten ill people.
#
# </details>
#
# **Play.** There are two new measures. **Recall** is the share of the ill who are found. **Precision** is the share of those told "ill" who really are.
#
# - At the start, half of the people are ill. Lower the threshold. What do you gain, and what do you pay?
# - Go back to 0.5, and make the illness rarer. Which measure collapses?
# - With 1% ill, move the threshold to 1. There is your 99% test.

# %%
explore.rare_class()

# %% [markdown]
# **Name it.** The class that you are looking for is called **positive**. A find is a **true positive** (TP), a false alarm is a **false positive** (FP), and a miss is a **false negative** (FN).
#
# $$\text{recall} = \frac{\text{TP}}{\text{TP} + \text{FN}} \qquad \text{precision} = \frac{\text{TP}}{\text{TP} + \text{FP}}$$
#
# By hand, with class 1 as positive, our matrix with the rows [1, 1] and [0, 2] has 2 finds, no misses and 1 false alarm: recall is 2/2 and precision is 2/3. Which matters more depends on what each mistake costs. And always compare an accuracy with a **baseline**, such as giving the commonest answer every time.

# %%
found = counts[1, 1]  # row 1, column 1
print(f"recall    {found / np.sum(counts[1, :]):.2f}")  # out of row 1
print(f"precision {found / np.sum(counts[:, 1]):.2f}")  # out of column 1

# %% [markdown]
# ### Exercise 3: read a confusion matrix
#
# A filter looks for spam among 1,000 emails. Give its `[recall, precision]` as shares from 0 to 1, with at least two decimal places.
#
# | Emails | predicted good | predicted spam |
# |---|---|---|
# | **really good** | {{alarms.cleared}} | {{alarms.false_alarms}} |
# | **really spam** | {{alarms.missed}} | {{alarms.caught}} |

# %% nbgrader={"grade_id": "alarms", "solution": true}
recall_and_precision = ...

### BEGIN SOLUTION
mail = work.given("alarms")  # the numbers in the question
recall_and_precision = [mail.caught / (mail.caught + mail.missed), mail.caught / (mail.caught + mail.false_alarms)]
### END SOLUTION

# %% nbgrader={"grade_id": "alarms-check", "grade": true, "points": 1}
work.check("alarms", recall_and_precision)

# %% [markdown]
# ## A fair contest on real data
#
# Now for a whole job: tell three grape varieties apart from 13 chemical measurements of 178 wines (from M. Forina and others, by way of the UCI archive). The first move is to lock away the test data. We will not touch these 53 wines until every choice has been made.

# %%
from lessons_lib.data import wine

wines = wine()
training, test, training_grapes, test_grapes = train_test_split(
    wines.points, wines.targets, test_size=53, stratify=wines.targets, random_state=0
)

# %% [markdown]
# The measurements have very different units, so they need scaling. A `StandardScaler` learns each column's mean and standard deviation in `fit`, and applies them in `transform`.
#
# Scaling is part of the model, so it too may learn from the training data only. If rows that are meant to be unseen help to shape the model, that is a **leak**, and their score is no longer a fair one.
#
# ### Exercise 4: a scaler that peeks
#
# This function should scale the `new` rows, ready for a model that was fitted on `training`. It runs without complaint, but it leaks. Fix it. (`np.vstack` stacks two tables into one.)

# %% nbgrader={"grade_id": "leak", "solution": true}
from sklearn.preprocessing import StandardScaler


def scale_new(training, new):
    scaler = StandardScaler().fit(np.vstack([training, new]))
    return scaler.transform(new)


### BEGIN SOLUTION
def scale_new(training, new):
    scaler = StandardScaler().fit(training)  # the new rows must not affect the scale
    return scaler.transform(new)


### END SOLUTION

# %% nbgrader={"grade_id": "leak-check", "grade": true, "points": 1}
work.check("leak", scale_new)

# %% [markdown]
# A **pipeline** does this for you. `make_pipeline(StandardScaler(), classifier)` joins the two into one model, with its own `fit` and `predict`, whose scaler learns only during `fit`.
#
# We still need validation data, and 125 wines are few to divide again. **Cross-validation** cuts them into five parts, called **folds**. It fits on four folds and scores on the fifth, five times over, so that each wine is used for validation once. The result is the mean of the five scores.

# %%
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

for name, model in {"unscaled": SVC(), "scaled": make_pipeline(StandardScaler(), SVC())}.items():
    scores = cross_val_score(model, training, training_grapes, cv=5)
    print(f"{name:9} folds {scores.round(2).tolist()}, mean {scores.mean():.1%}")

# %% [markdown]
# `SVC` is the support vector machine. It works with distances, and scaling lifts it from 67.2% to 97.6%.
#
# **Predict.** Now all five classifiers get a scaler. Will the neural network win by a wide gap?
#
# <details><summary>Answer</summary>
#
# No. On a small, tidy table, simple models are hard to beat.
#
# </details>

# %%
from sklearn.dummy import DummyClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier

# 8 neurons, with training settings that suit a small table
network = MLPClassifier([8], "tanh", solver="lbfgs", alpha=1, max_iter=2000, random_state=0)
contest = {
    "baseline: commonest class": DummyClassifier(),
    "logistic regression": LogisticRegression(),
    "nearest neighbours": KNeighborsClassifier(n_neighbors=5),
    "naive Bayes": GaussianNB(),
    "support vector machine": SVC(),
    "neural network": network,
}
for name, classifier in contest.items():
    model = make_pipeline(StandardScaler(), classifier)
    scores = cross_val_score(model, training, training_grapes, cv=5)
    print(f"{name:26} {scores.mean():.1%}")

# %% [markdown]
# All five leave the baseline far behind. One wine is worth 0.8 of a percentage point, so the best and worst of them are only five wines apart, and another shuffle could change their order. For the support vector machine, scaling was worth far more than that: 38 wines.
#
# ### Exercise 5: a pipeline of your own
#
# Write a function that fits a pipeline of a scaler and `k` nearest neighbours to `training` and `labels`, and returns its predictions for the rows of `new`.

# %% nbgrader={"grade_id": "pipeline", "solution": true}
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def scaled_neighbours(training, labels, new, k):
    return ...


### BEGIN SOLUTION
def scaled_neighbours(training, labels, new, k):
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=k))
    return model.fit(training, labels).predict(new)


### END SOLUTION

# %% nbgrader={"grade_id": "pipeline-check", "grade": true, "points": 1}
work.check("pipeline", scaled_neighbours)

# %% [markdown]
# ## Tune, then test once
#
# Two classifiers tie for first place. We take the support vector machine, and **tune** it: search for the best setting of its knob. `GridSearchCV` cross-validates each setting that you list, and then fits the winner again on all the training data. The name `svc__gamma` means "the `gamma` of the pipeline's `SVC`".

# %%
from sklearn.model_selection import GridSearchCV

gammas = [0.001, 0.01, 0.1, 1]
search = GridSearchCV(make_pipeline(StandardScaler(), SVC()), {"svc__gamma": gammas}, cv=5)
search.fit(training, training_grapes)

means = search.cv_results_["mean_test_score"]  # "test" here means the validation folds
for gamma, score in zip(gammas, means):
    print(f"gamma {gamma:<6} {score:.1%}")
print("chosen:", search.best_params_["svc__gamma"])

# %% [markdown]
# Too stiff is poor, and so is too flexible. The best, 0.1, is close to what `SVC` picks for itself here, so tuning gained nothing. That is common.
#
# The winner's score tends to flatter it, because we picked it for scoring well on those very folds. The test wines had no part in any choice. Now we use them, once.

# %%
predicted = search.predict(test)

print(confusion_matrix(test_grapes, predicted))
print(f"test accuracy: {np.sum(predicted == test_grapes)} of {len(test)}")

# %% [markdown]
# Every wine is on the diagonal. Report that as "53 of 53", not as "perfect": a model that is right 97.6% of the time would get 53 in a row about one time in four, since $0.976^{53} \approx 0.28$.
#
# Had the score been poor, we would have had to report that too. Go back and change a model because of its test score, and the test data has become validation data. You then need new test data.
#
# ## The same as ours
#
# On the half-moons, scikit-learn's nearest neighbours vote as ours do, and its log loss is our average surprise. It uses the natural logarithm, so divide by $\ln 2$ to get bits.

# %%
from sklearn.metrics import log_loss

from lessons_lib.metrics import surprise
from lessons_lib.models import knn_predict

ours = knn_predict(train, train_labels, valid, k=5)
theirs = KNeighborsClassifier(n_neighbors=5).fit(train, train_labels).predict(valid)
print(f"nearest neighbours: {np.sum(ours == theirs)} of {len(valid)} predictions agree")

bits = log_loss([1, 0], [0.5, 0.75]) / np.log(2)
print(f"log loss: ours {np.mean(surprise([0.5, 0.25])):.2f}, scikit-learn's {bits:.2f}")

# %% [markdown]
# ## Summary
#
# | To do this | Use | Remember |
# |---|---|---|
# | Hold out test data | `train_test_split` | do it first |
# | Learn, and answer | `fit`, `predict` | the same for every classifier |
# | Scale without a leak | `make_pipeline` | the scaler learns from training data only |
# | Compare and tune | `cross_val_score`, `GridSearchCV` | include a baseline; small gaps may be luck |
# | Judge probabilities | `log_loss` | a lower loss need not mean a higher accuracy |
# | See the mistakes | `confusion_matrix` | for a rare class, read recall and precision |
# | Report a score | the test data | use it once |

# %%
work.summary()

# %% [markdown]
# **Next:** take a table of your own through the whole course, in [11 · Your own data](11_your_own_data.ipynb).

# %% [markdown]
# # 11 · What can your own table tell you?
#
# Every data set so far has arrived clean. A real spreadsheet has empty cells, words among its numbers, and columns that look useful and are not. This lesson takes one untidy table through the whole course, and then does the same for a file of yours.
#
# **In about 45 minutes you will learn to**
#
# - turn a table with blanks and words into points;
# - find similar rows, telling features and clusters, and see through an ID column;
# - score a model honestly, against a rival that learns almost nothing.

# %%
import numpy as np

from lessons_lib.data import analysis
from lessons_lib.exercises import Workbook
from lessons_lib.explorers import your_own_data as explore

work = Workbook("11_your_own_data")

# %% [markdown]
# ## Look first
#
# We practise on the 178 wines of lesson 07, which come from three varieties of grape (M. Forina and others, UCI Machine Learning Repository). The measurements are real. We have untidied them by numbering the bottles, naming the country, putting the depth of colour into words, and rubbing out some values.
#
# The table is a **DataFrame**, the pandas library's kind of table. `table["ash"]` is one column, and `table.iloc[7]` is row 7, counting from 0.

# %%
table = analysis.practice_table()

for column in analysis.describe_columns(table):
    print(f"{column.name:11} {column.holds:8} {column.missing:3} blanks {column.different:4} different")

# %% [markdown]
# **Predict.** We want to tell the `variety` of a new wine. Two of the other columns cannot help. Which two?
#
# <details><summary>Answer</summary>
#
# `country` is **constant**: it has one value, so it tells no two wines apart. `bottle` is **ID-like**: it names each row without describing it. A new wine could be given any number.
#
# </details>
#
# ## Fill the blanks
#
# A **blank**, or missing value, is a cell with nothing in it. NumPy writes it as `nan`, "not a number", and any sum that includes a `nan` is `nan` too. So one blank spoils a whole distance.
#
# We could drop every row with a blank, and lose its other measurements. Or we can **impute**: fill the blank with a typical value. The median suits, because one wild value cannot drag it away. The median of 2, 3 and 100 is 3, while their mean is 35.

# %%
values = np.array([2, np.nan, 3, 100])

print("is it a blank?", np.isnan(values))
print("median:", np.median(values), "and with the blanks skipped:", np.nanmedian(values))
print("np.where picks one of two:", np.where(values > 50, -1, values))

# %% [markdown]
# A median is something learned from data. So when a model is to be tested, the median must come from the training rows alone, even for a blank in a test row.
#
# ### Exercise 1: fill the blanks
#
# `training` and `test` are NumPy arrays that hold two parts of one column. Either may have blanks. Give back `test` with its blanks filled.


# %% nbgrader={"grade_id": "blanks", "solution": true}
def fill_blanks(training, test):
    return ...


### BEGIN SOLUTION
def fill_blanks(training, test):
    return np.where(np.isnan(test), np.nanmedian(training), test)


### END SOLUTION

# %% nbgrader={"grade_id": "blanks-check", "grade": true, "points": 1}
work.check("blanks", fill_blanks)

# %% [markdown]
# ## Which rows are alike?
#
# **Predict.** Proline runs from about 300 to 1,700, and ash stays below 4. If we measure distance on the table as it stands, which column decides who is nearest? What cures that?
#
# <details><summary>Answer</summary>
#
# Proline, simply because its numbers are big. The cure is scaling, from lesson 02: subtract each column's mean and divide by its standard deviation. The explorer does this for you.
#
# </details>
#
# **Play.**
#
# - Try rows 0, 100 and 170. Do the neighbours share the chosen row's variety, which the distance never sees?
# - Go back to row 0, and click `ash` so that it is the only feature. Do they still?
# - Make `shade` the only feature. Why are all the distances 0?

# %%
explore.one_step("nearest")

# %% [markdown]
# **Name it.** How do you subtract one word from another? Numbering them would invent distances: with red 0, green 1 and blue 2, red would be twice as far from blue as from green.
#
# **One-hot encoding** gives each word a column of its own, which holds 1 for that word and 0 for any other. Pale becomes (1, 0, 0) and deep becomes (0, 0, 1). Any two different words are then $\sqrt{1^2 + 1^2} \approx 1.41$ apart. These columns are not scaled. The price is that we forget any order: medium is no longer between pale and deep.

# %%
shades = np.array(["pale", "medium", "deep"])
a, b = np.where(shades == "pale", 1, 0), np.where(shades == "deep", 1, 0)
print(a, "and", b, f"are {np.sqrt(np.sum((a - b) ** 2)):.2f} apart")

# %% [markdown]
# ### Exercise 2: two dogs
#
# | Dog | age in years | daily walk in minutes | coat |
# |---|---|---|---|
# | Pip | {{mixed.age_a}} | {{mixed.walk_a}} | curly |
# | Moss | {{mixed.age_b}} | {{mixed.walk_b}} | smooth |
# | standard deviation of all dogs | {{mixed.age_spread}} | {{mixed.walk_spread}} | |
#
# Scale the numbers and one-hot encode the coat. What is the Euclidean distance between the two dogs, to two decimal places? You do not need the means: they cancel when you subtract.

# %% nbgrader={"grade_id": "mixed", "solution": true}
dogs_apart = ...

### BEGIN SOLUTION
dogs = work.given("mixed")  # the numbers in the question
scaled_differences = (dogs.a - dogs.b) / dogs.spreads
dogs_apart = np.sqrt(np.sum(scaled_differences**2) + 1 + 1)  # the coats differ in two one-hot columns
### END SOLUTION

# %% nbgrader={"grade_id": "mixed-check", "grade": true, "points": 1}
work.check("mixed", dogs_apart)

# %% [markdown]
# ## Which features tell you most?
#
# Lesson 05 ranked features by information gain. A column of numbers is cut in two at its best threshold. A column of words is split into one group for each word.
#
# ### Is that true?
#
# > "The feature with the highest gain is the best one to predict with."
#
# **Predict.** Which column has the highest gain for `variety`?
#
# <details><summary>Answer</summary>
#
# The bottle number, with 0.916 bits. It beats every real measurement.
#
# </details>
#
# **Play.**
#
# - Find the best feature that describes the wine itself.
# - Change the target to `alcohol`. Entropy needs classes, so its values are sorted into four bands of about equal size. The three cuts are called **quartiles**.

# %%
explore.one_step("gain")

# %% [markdown]
# **Name it.** The claim is false. Whoever typed up these wines did one variety at a time, so the bottle number gives the answer away. In lesson 10, test rows leaked into a model. This is another kind of **leak**: a clue that will not be there when the model is really used. A cut at 59.5 sets all of variety A apart:

# %%
from lessons_lib.metrics import class_counts, information_gain

varieties, early = table["variety"].to_numpy(str), table["bottle"] <= 59.5
sides = [varieties[early], varieties[~early]]  # ~ means "not"
children = [class_counts(side, classes=["A", "B", "C"]) for side in sides]
print(*children, f"gain {information_gain(class_counts(varieties), children):.3f} bits")

# %% [markdown]
# No program can spot every leak. Ask of each column: *would I know this, for a new row, before I knew the answer?* Nor does a low gain prove a feature useless. As XOR showed in lesson 08, two features can tell you together what neither tells alone.
#
# ## Is the model any good?
#
# We shuffle the rows and hold back a quarter for testing. The medians, the scaling and the model, which is the 5 nearest neighbours, are all learned from the rest.
#
# **Predict.** Suppose that a model gets 40% of the test rows right. A blind pick among three varieties would get about 33%. Is this model worth having?
#
# <details><summary>Answer</summary>
#
# No. Always answering B, the commonest variety among the training rows, gets 46.7% of these test rows right without looking at the wine.
#
# </details>
#
# **Play.**
#
# - Make `ash` the only feature, and compare the two bars. Then try `bottle` alone. Does holding back test rows expose that leak?
# - Go back to `ash`, and change the shuffle, which picks other test rows. How much do the two scores move?
# - Run the cell again, and change the target to `proline`. For numbers, the model answers with the mean of the 5 neighbours.

# %%
explore.one_step("model")

# %% [markdown]
# **Name it.** A score means little until it stands beside a baseline, as in lesson 10: the score of giving one answer to every row. For classes, that answer is the commonest training class. For numbers, it is the training mean:
#
# $$\text{baseline RMSE} = \sqrt{\frac{1}{n} \sum_i (y_i - \text{training mean})^2}$$
#
# The sum runs over the $n$ test rows. By hand, training values of 2, 4 and 9 have a mean of 5. Test values of 4 and 12 leave residuals of −1 and 7, so the RMSE is $\sqrt{(1 + 49) / 2} = 5$.

# %%
guess = np.mean([2, 4, 9])
residuals = np.array([4, 12]) - guess
print(np.sqrt(np.mean(residuals**2)))

# %% [markdown]
# ### Exercise 3: the score to beat
#
# You want to predict how many minutes a delivery takes. The training times are `{{baseline.training}}` and the test times are `{{baseline.test}}`. What is the baseline's RMSE on the test times, to two decimal places?

# %% nbgrader={"grade_id": "baseline", "solution": true}
to_beat = ...

### BEGIN SOLUTION
times = work.given("baseline")  # the numbers in the question
to_beat = np.sqrt(np.mean((times.test - np.mean(times.training)) ** 2))
### END SOLUTION

# %% nbgrader={"grade_id": "baseline-check", "grade": true, "points": 1}
work.check("baseline", to_beat)

# %% [markdown]
# ### Exercise 4: shop for a score
#
# Here is how people fool themselves. In the explorer above, predict `variety` from `alcohol` and `ash` alone. Try every shuffle from {{lucky.first}} to {{lucky.last}}. Which shuffle gives the model its highest accuracy? If several tie, any of them will do.

# %% nbgrader={"grade_id": "lucky", "solution": true}
luckiest = ...

### BEGIN SOLUTION
wines, shuffles = analysis.practice_table(), work.given("lucky")
accuracies = {
    shuffle: analysis.score_model(wines, ["alcohol", "ash"], "variety", shuffle=shuffle).model
    for shuffle in range(shuffles.first, shuffles.last + 1)
}
luckiest = max(accuracies, key=accuracies.get)
### END SOLUTION

# %% nbgrader={"grade_id": "lucky-check", "grade": true, "points": 1}
work.check("lucky", luckiest)

# %% [markdown]
# The method was the same all six times. Only its luck changed, so reporting the best score would overstate it. The same goes for trying many sets of features, or choosing them by gains measured on every row: the test rows have then helped you choose. For a score that you mean to publish, choose by cross-validation and test once, as in lesson 10.
#
# ### Exercise 5: made-up answers
#
# Blanks turn up in the target too. This function should give a model's RMSE from two NumPy arrays, of which only `expected` may have blanks. It runs without complaint, but it scores the model against values that nobody measured. Fix the bug.


# %% nbgrader={"grade_id": "made_up", "solution": true}
def my_score(expected, predicted):
    expected = np.where(np.isnan(expected), np.nanmedian(expected), expected)
    return np.sqrt(np.mean((expected - predicted) ** 2))


### BEGIN SOLUTION
def my_score(expected, predicted):
    known = ~np.isnan(expected)  # a row with no target cannot be scored, so leave it out
    return np.sqrt(np.mean((expected[known] - predicted[known]) ** 2))


### END SOLUTION

# %% nbgrader={"grade_id": "made_up-check", "grade": true, "points": 1}
work.check("made_up", my_score)

# %% [markdown]
# ## Do the rows fall into groups?
#
# Many tables have no target. We can still run k-means on the scaled features, and draw the rows on their first two principal components, as in lesson 09.
#
# **Predict.** There are three varieties. If you ask for five clusters, will k-means object?
#
# <details><summary>Answer</summary>
#
# No. It finds five, and with a lower SSE. It would cut even a shapeless cloud into five, so finding clusters does not prove that the groups are real.
#
# </details>
#
# **Play.**
#
# - With 3 clusters, how well do they match the varieties? Now try 5.
# - Choose `(no target)`. Do the clusters move?
# - Keep only two of the measurements. How much of the variance does the picture keep now?

# %%
explore.one_step("clusters")

# %% [markdown]
# **Name it.** k-means lowers the SSE and never sees the target, so any match with the varieties was there in the features. It works with every feature, but the picture has room for only two directions. When the picture keeps little of the variance, clusters that seem to overlap may lie well apart.
#
# ## The same in scikit-learn
#
# A pipeline, from lesson 10, learns every step from the training rows alone. A `ColumnTransformer` sends the numbers one way and the words another.

# %%
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

numbers, words = ["alcohol", "ash", "flavanoids", "magnesium", "proline"], ["shade"]
for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
for_words = OneHotEncoder(handle_unknown="ignore")
prepare = ColumnTransformer([("numbers", for_numbers, numbers), ("words", for_words, words)])
pipeline = make_pipeline(prepare, KNeighborsClassifier(n_neighbors=5))

# %% [markdown]
# Given the same training rows and test rows as the explorer, it gets the same score.

# %%
ours = analysis.score_model(table, numbers + words, "variety")
training, test = table.iloc[ours.training], table.iloc[ours.test]

pipeline.fit(training, training["variety"])
print(f"Accuracy: ours {ours.model:.1%}, scikit-learn's {pipeline.score(test, test['variety']):.1%}")

# %% [markdown]
# ## Your turn
#
# Bring a CSV, TSV or Excel (xlsx) file of up to 50 MB and two million cells, with one row for each example. Upload it, or type its **path**: its name if it is beside this notebook, and otherwise its folders too. It goes only to the computer that runs this notebook, and is never changed. The reports quote some of its rows, so clear them before you share the notebook.
#
# 1. Read the first report. Are the rows, the columns and the blanks what you expected? If a message asks for an option such as `decimal=','`, type that into **Options**.
# 2. Choose a target. If it holds codes, such as 1, 2 and 3 for three countries, make sure that it is predicted as classes.
# 3. Take out any feature that would leak, and any whose numbers are only codes.
# 4. Copy the code at the end into a new cell, to keep your results. It reads the file from disk, so if you uploaded yours, first drag it into Jupyter's list of files, beside this notebook.

# %%
explore.your_table()

# %% [markdown]
# If the model does not beat the baseline, that is a finding too. There may be too few rows, or too many useless features blurring the distances, or these columns may simply say little about the target.
#
# If it does, be wary of two things. A feature that predicts the target need not cause it. And shuffling is a fair test only when the rows are separate cases: if they follow one another in time, or one person has several rows, near copies of the test rows sit among the training rows and flatter the score.
#
# ## Summary
#
# | Step | The number behind it | Lessons | Beware of |
# |---|---|---|---|
# | Look | counts of blanks and of different values | 11 | constant and ID-like columns |
# | Fill, scale, one-hot encode | median, mean, standard deviation | 02, 03 | learning them from the test rows |
# | Nearest rows | distance | 01, 02 | units; codes treated as amounts |
# | Rank the features | entropy and gain | 04, 05 | leaks; columns with many values |
# | Model against baseline | accuracy or RMSE | 03, 07, 10 | keeping the luckiest score |
# | Clusters | SSE and variance | 09 | groups that are not really there |

# %%
work.summary()

# %% [markdown]
# That is the whole course: choose a number that says what "better" means, and search for what improves it.
#
# **Next:** put your file through the other models of [10 · Which classifier should you trust?](10_scikit_learn.ipynb), or read on in [scikit-learn's user guide](https://scikit-learn.org/stable/user_guide.html).

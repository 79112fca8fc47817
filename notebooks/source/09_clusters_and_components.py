# %% [markdown]
# # 09 · What can you learn with no answers?
#
# A shop has a table of its customers, and no column that says what kind of customer each one is. There is no target to predict. Can a machine still find something out?
#
# It can look for groups of similar rows, or for a shorter way to describe each row. This is the unsupervised learning of lesson 00: it has only the features to go on. Both jobs come down to lowering a loss that you know already: the sum of squared errors, SSE.
#
# **In about 40 minutes you will learn to**
#
# - group points with k-means, and recognise when it is stuck;
# - choose a number of groups, and say what the groups do not prove;
# - shrink many features to a few with principal component analysis.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import clusters_and_components as explore
from lessons_lib.explorers.source import show_source

work = Workbook("09_clusters_and_components")

# %% [markdown]
# ## Groups around centres
#
# A **cluster** is a group of points that lie near each other. One point, its **centre**, stands in for the whole group. The method called **k-means** puts down $k$ centres, and gives each point to its nearest centre. Then it repeats one step: move each centre to the mean of its points, and hand the points out again.
#
# **Predict.** There are three blobs of points. Two centres start near the top blob, and one has to serve both blobs at the bottom. Will each blob end up with a centre of its own?
#
# <details><summary>Answer</summary>
#
# From this start, yes, but only just. The top centres keep hold of a stray point or two from below. That pulls one of them down a little, so it catches more. Other starts are less lucky.
#
# </details>
#
# **Play.** Each star is a centre, and sets out from a black starting dot. The SSE here is the sum of the squared lengths of the thin coloured lines.
#
# - Move **step** one notch at a time. Watch the points change colour as the stars travel.
# - Leave **step** at 10, and drag the black starting dots. Can you make the curve go uphill anywhere?
# - Try the starts (2, 6), (2, 8) and (4, 9). Does every start lead to the same end?

# %%
explore.moving_centres()

# %% [markdown]
# **Name it.** k-means treats a centre as the prediction for each of its points, and lowers the squared error:
#
# $$\text{SSE} = \sum_{\text{points } a} \text{Euclidean}(a, \text{ centre of } a)^2$$
#
# By hand, on a number line: take the points 0, 2 and 10, with centres at 0 and 2. The second centre gets both 2 and 10, so the SSE is $0 + 0 + 8^2 = 64$. That centre moves to their mean, 6. Now the point 2 is nearer to the first centre, and the SSE is $0 + 2^2 + 4^2 = 20$. One more step puts the centres at 1 and 10, with an SSE of 2.
#
# ### Exercise 1: one step by hand
#
# On a number line, the points are `{{step.points}}` and the two centres are at `{{step.centres}}`. Give each point to its nearest centre, and move the centres once. Where are they now? Write `[smaller, larger]`, with at least two decimal places.

# %% nbgrader={"grade_id": "step", "solution": true}
new_centres = ...

### BEGIN SOLUTION
line = work.given("step")  # the numbers in the question
halfway = np.mean(line.centres)  # points below this are nearer to the first centre
new_centres = [np.mean(line.points[line.points < halfway]), np.mean(line.points[line.points > halfway])]
### END SOLUTION

# %% nbgrader={"grade_id": "step-check", "grade": true, "points": 1}
work.check("step", new_centres)

# %% [markdown]
# In code, each point carries a **label**: the number of its centre, counting from 0. Two NumPy tricks do the rest. `centres[labels]` looks up every point's centre, giving one row for each point. `points[labels == 0]` keeps the points of cluster 0, and `.mean(axis=0)` takes the mean of each column.

# %%
points = np.array([[0, 0], [2, 4], [9, 9]])
centres, labels = np.array([[1, 1], [8, 8]]), np.array([0, 0, 1])

print("each point's centre:", centres[labels].tolist())
print("centre 0 moves to:  ", points[labels == 0].mean(axis=0).tolist())

# %% [markdown]
# ### Exercise 2: the loss of a clustering
#
# Write a function that gives the SSE. Its three arguments are NumPy arrays like those above, with any number of columns. Once it passes, `explore.moving_centres(sse=my_sse)` draws your curve on top of ours.


# %% nbgrader={"grade_id": "sse", "solution": true}
def my_sse(points, centres, labels):
    return ...


### BEGIN SOLUTION
def my_sse(points, centres, labels):
    return np.sum((points - centres[labels]) ** 2)  # squaring a distance undoes its square root


### END SOLUTION

# %% nbgrader={"grade_id": "sse-check", "grade": true, "points": 1}
work.check("sse", my_sse)

# %% [markdown]
# ## Always downhill, sometimes stuck
#
# Here is the code that the explorer runs. `yield` hands back each step as it happens, and `seen` stops the loop when the centres are somewhere they have been before.
#
# Neither half of a step can raise the SSE. A point changes centre only for one that is at least as near. A centre moves to the mean, which lesson 03 showed is the guess with the least squared error.

# %%
from lessons_lib.models import kmeans, kmeans_steps

show_source(kmeans_steps)

# %% [markdown]
# Going downhill need not take you to the lowest valley. An end that no step improves, although a better one exists, is called a **local minimum**.
#
# There are two usual remedies. One is to pick starts that are far apart, as the rule called **k-means++** tends to do; our `kmeans(points, k)` uses it. The other is to run several times and keep the lowest SSE.
#
# In our k-means++, the line to find is `chances`: a point twice as far from the centres picked so far is four times as likely to be drawn.

# %%
from lessons_lib.models import kmeans_plus_plus

show_source(kmeans_plus_plus)

# %% [markdown]
# ### Exercise 3: get k-means stuck
#
# In the explorer above, put start 1 at `{{stuck.first}}`. Place starts 2 and 3 so that the SSE at the end is above {{stuck.above}}, although every centre ends with some points. Write them down as `[(x, y), (x, y)]`.

# %% nbgrader={"grade_id": "stuck", "solution": true}
other_starts = ...

### BEGIN SOLUTION
x, y = work.given("stuck").first
other_starts = [(x + 0.5, y), (3.8, 5.2)]  # start 2 shares a blob with start 1; start 3 is between the other blobs
### END SOLUTION

# %% nbgrader={"grade_id": "stuck-check", "grade": true, "points": 1}
work.check("stuck", other_starts)

# %% [markdown]
# ## How many clusters?
#
# **Predict.** k-means needs to be told $k$. Why not try every $k$, and keep the one with the lowest SSE?
#
# <details><summary>Answer</summary>
#
# Another centre can always lower the SSE, until each point has a centre of its own. Then the SSE is 0 and you have learned nothing. It is like overfitting in lesson 06, where the most flexible curve had the lowest training error.
#
# </details>
#
# **Play.** For each $k$ you see the best of five runs.
#
# - Raise $k$. After which $k$ does one more centre save very little? Try the five blobs too.
# - Choose the random scatter, which has no groups. Does k-means tell you so?
# - Choose the two moons, with $k = 2$. Does it find the two groups that you see?

# %%
explore.choosing_k()

# %% [markdown]
# **Name it.** The place where the curve turns from steep to flat is called the **elbow**. For the three blobs, the third centre saves 272 and the fourth only 14, so 3 is a good choice.
#
# The elbow is a rule of thumb, and many curves have no clear one. k-means returns $k$ clusters whether or not the data has any. The border between two centres is always straight, so it cuts through shapes such as the moons. And it uses distances, so features in different units need scaling first, as in lesson 02.
#
# ### Is that true?
#
# > "Unsupervised learning makes up labels, and then works to raise their accuracy."
#
# We can test this on 150 iris flowers of three species, each with four measurements in centimetres. We give k-means a head start, with one centre at the mean of each species. After that it sees only the measurements.
#
# **Predict.** As the SSE falls, what happens to the accuracy: the share of flowers whose cluster is their species?
#
# <details><summary>Answer</summary>
#
# It could go either way, because k-means never looks at it. Here it falls.
#
# </details>

# %%
from lessons_lib.data import iris
from lessons_lib.metrics import accuracy

flowers = iris()
species_means = [flowers.points[flowers.targets == species].mean(axis=0) for species in range(3)]
for state in kmeans_steps(flowers.points, species_means):
    print(f"SSE {state.sse:.2f}   accuracy {accuracy(flowers.targets, state.labels):.1%}")

# %% [markdown]
# The claim is false. The SSE improves at every step while the accuracy slips from 92.7% to 88.7%. k-means looks for tight groups, and those need not be the groups that you care about.
#
# You *may* use clusters as labels afterwards, as a separate step. Below, they are the targets for the nearest neighbours of lesson 07, which files a new flower under one of them. (Its `k` counts voters, not clusters.) The answer is a cluster's number. What that cluster means is for you to find out.

# %%
from lessons_lib.models import knn_predict

clusters = state.labels  # from the last step above
new_flower = [5.0, 3.4, 1.5, 0.2]
print("cluster", knn_predict(flowers.points, clusters, [new_flower], k=5)[0])

# %% [markdown]
# ## Fewer features
#
# Clusters sum up the rows of a table. We can sum up its columns too. Suppose that each point has two features, and you may keep only one number for it.
#
# Draw a line through the mean of the points, and move each point to the nearest place on the line: its **shadow**, or **projection**. One number, the position along the line, says where a shadow is. The more spread out the shadows are, the better they tell the points apart. **Variance** measures spread: it is the standard deviation, squared.
#
# **Predict.** One line spreads the shadows out most. One line keeps the shadows closest to their points. Are they the same line?
#
# <details><summary>Answer</summary>
#
# Yes. Whatever spread the shadows lack turns up as error, so the most of one is the least of the other.
#
# </details>
#
# **Play.**
#
# - At 0 degrees you keep $x$ and drop $y$. At 90 you keep $y$ and drop $x$. Which keeps more?
# - Find the angle that beats both. What is the lost variance doing there?
# - Find the worst angle. How far is it from the best?

# %%
explore.turning_line()

# %% [markdown]
# **Name it.** A point, its shadow and the mean make a right-angled triangle. By Pythagoras, position² + error² is the squared distance from the point to the mean, which no turning can change. Add that up over the $n$ points, 30 in the picture, and divide by $n - 1$:
#
# $$\underbrace{\frac{\sum \text{position}^2}{n - 1}}_{\text{variance kept}} + \underbrace{\frac{\sum \text{error}^2}{n - 1}}_{\text{variance lost}} = \text{total variance}$$
#
# The direction that keeps most is the first **principal component**. The second is the best direction at right angles to it, and so on. Finding them is **principal component analysis**, or **PCA**. (Lesson 02 divided by $n$. The custom in PCA is $n - 1$, and both give the same directions.)
#
# By hand: (1, 1), (2, 2) and (3, 3) have their mean at (2, 2). Along the diagonal their positions are $-\sqrt 2$, 0 and $\sqrt 2$, so the variance kept is $(2 + 0 + 2) / 2 = 2$.
#
# In NumPy, a direction is an arrow of length 1. The operator `@` multiplies each row by the arrow, coordinate by coordinate, and adds up the products. That gives the row's position along the arrow.

# %%
diagonal = np.array([[1, 1], [2, 2], [3, 3]])
direction = np.array([1, 1]) / np.sqrt(2)

positions = (diagonal - diagonal.mean(axis=0)) @ direction
print("positions:", positions.round(2).tolist())
print(f"variance kept: {np.sum(positions**2) / (len(diagonal) - 1):.2f}")

# %% [markdown]
# ### Exercise 4: a variance that is too large
#
# This function should give the variance kept along `direction`. It is right for some clouds of points, and too large for others. Run the check, then fix the bug. Afterwards, `explore.turning_line(variance=my_variance)` should draw your curve on top of the green one.


# %% nbgrader={"grade_id": "spread", "solution": true}
def my_variance(points, direction):
    positions = (points - points.mean()) @ direction
    return np.sum(positions**2) / (len(points) - 1)


### BEGIN SOLUTION
def my_variance(points, direction):
    positions = (points - points.mean(axis=0)) @ direction  # each column has its own mean
    return np.sum(positions**2) / (len(points) - 1)


### END SOLUTION

# %% nbgrader={"grade_id": "spread-check", "grade": true, "points": 1}
work.check("spread", my_variance)

# %% [markdown]
# ### Is that true?
#
# > "PCA finds the least useful columns and drops them."
#
# PCA has no need to try angles one by one: a routine from linear algebra, the singular value decomposition, finds all the components at once. In our code, the line with `svd` does that, and the rest checks and tidies. Here is what it makes of the three points on the diagonal. Which column does it drop?

# %%
from lessons_lib.models import pca

show_source(pca)

found = pca(diagonal)
print("first component:", found.components[0].round(2).tolist())
print("variances:      ", found.variances.round(2).tolist())

# %% [markdown]
# Neither, so the claim is false. The first component *combines* the columns, as $0.71x + 0.71y$, and keeps all of the variance. Dropping either column would have lost half of it. What PCA lets you drop is the last few of its new axes.
#
# That pays off when there are too many features to draw. The flowers have four:

# %%
axes = pca(flowers.points)
shares = axes.variances / axes.variances.sum()
print("share of each component:", ", ".join(f"{share:.1%}" for share in shares))
print(f"the first two together: {shares[:2].sum():.1%}")

# %% [markdown]
# Two components keep 97.8% of the variance, so a flat picture of the flowers loses little. Here it is, with k-means at work on it. There are three species: would you have guessed that from the picture?

# %%
flat = axes.project(flowers.points, keep=2)
explore.choosing_k(flat, names=("component 1", "component 2"))

# %% [markdown]
# Probably not. One species stands apart, and the other two run into each other.
#
# Two cautions. Variance depends on units, so scale the features first unless they share a unit, as these do. And PCA never sees a target, so a direction with little variance may still be the one that predicts it.
#
# ### Exercise 5: how much is kept?
#
# A table has five features. Its principal components have the variances `{{share.variances}}`. If you keep the first two, what percentage of the total variance do you keep? Give a number from 0 to 100, with at least one decimal place.

# %% nbgrader={"grade_id": "share", "solution": true}
percent_kept = ...

### BEGIN SOLUTION
variances = work.given("share").variances
percent_kept = 100 * (variances[0] + variances[1]) / np.sum(variances)
### END SOLUTION

# %% nbgrader={"grade_id": "share-check", "grade": true, "points": 1}
work.check("share", percent_kept)

# %% [markdown]
# ## The same in scikit-learn
#
# scikit-learn has both methods, and calls the SSE *inertia*. To avoid a local minimum, each side keeps the best of ten runs. (Our earlier run ended in one, at 78.86.)

# %%
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

ours = min(kmeans(flowers.points, k=3, seed=seed).sse for seed in range(10))
theirs = KMeans(n_clusters=3, n_init=10, random_state=0).fit(flowers.points).inertia_
print(f"SSE of three clusters: ours {ours:.2f}, scikit-learn's {theirs:.2f}")

theirs = PCA().fit(flowers.points).explained_variance_[0]
print(f"variance of component 1: ours {axes.variances[0]:.3f}, scikit-learn's {theirs:.3f}")

# %% [markdown]
# The flowers were measured by Edgar Anderson and published by R. A. Fisher in 1936.
#
# ## Summary
#
# | Compare | k-means | PCA |
# |---|---|---|
# | Replaces each point by | its nearest centre | its shadow |
# | Lowers | the SSE from points to centres | the SSE from points to shadows |
# | You choose | the number of clusters, $k$ | how many components to keep |
# | Search | repeated steps, which can get stuck | one exact calculation |
# | Sees a target? | no | no |
# | Depends on units? | yes | yes |

# %%
work.summary()

# %% [markdown]
# **Next:** five classifiers behind the same few commands, and how to choose between them fairly, in [10 · scikit-learn](10_scikit_learn.ipynb).

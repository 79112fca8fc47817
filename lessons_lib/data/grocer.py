"""Lesson 12's online grocer: what it sells, what was typed, and what was bought. All made up."""

_BEST_SELLERS_FIRST = """
milk bread eggs bananas cheese butter apples potatoes tomatoes chicken onions carrots yoghurt
coffee tea pasta rice oranges beans peas sugar flour cereal biscuits chocolate lettuce cucumber
broccoli mushrooms peppers lemons grapes pears ham jam honey bacon sausages salmon tuna beef lamb
cream garlic ginger spinach cabbage celery leeks limes melon mango peaches plums cherries avocado
oats lentils noodles spaghetti salt vinegar mustard ketchup olives raisins almonds cinnamon soup
soap
"""
PRODUCTS = _BEST_SELLERS_FIRST.split()

# What a customer typed, and the product that they meant.
TYPOS = {
    "brocoli": "broccoli",
    "tomatos": "tomatoes",
    "bannanas": "bananas",
    "cofee": "coffee",
    "letuce": "lettuce",
    "yogurt": "yoghurt",
    "spagetti": "spaghetti",
    "suger": "sugar",
    "chikcen": "chicken",
    "biskits": "biscuits",
    "sope": "soap",
    "pers": "pears",
}

# Words that are spelt correctly, for things that the shop does not sell.
NOT_SOLD = ["beer", "wine", "foil", "toys", "shampoo", "candles", "nappies", "tissues", "batteries"]

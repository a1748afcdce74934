"""Movement, supply and attrition for ancient armies, as one designer's note describes them."""

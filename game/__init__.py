"""Bear Bounce: a tumbling bear, and a mushroom whose four quarters are four shots."""

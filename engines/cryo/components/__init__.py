"""What is in the box: the edition's rows, the goods, and the face-down piles."""

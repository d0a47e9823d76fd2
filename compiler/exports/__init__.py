"""What is made from the declarations of rules for authors: schemas, a reference, and a set to start from."""

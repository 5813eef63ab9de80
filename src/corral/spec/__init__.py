"""What a study says: its schema, its learners and the user's own classes."""

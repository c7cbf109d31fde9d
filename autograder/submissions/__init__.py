"""Find each student's files and parse them into cells."""

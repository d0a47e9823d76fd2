"""From files to trees that remember where each part was written."""

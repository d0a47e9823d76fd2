"""From a workbook or a CSV file to rows of cells. `sheets` then tells what they mean."""

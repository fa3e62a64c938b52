"""Tables that are not CSV: JSON records, Excel workbooks and Parquet."""

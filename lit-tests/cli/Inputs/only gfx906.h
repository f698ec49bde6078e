// Read on one processor.

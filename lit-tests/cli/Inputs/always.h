// Read on every processor.

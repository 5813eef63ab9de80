"""The figures that the API and the command line draw, and the parts that notebooks reuse."""

"""`python -m handrank`."""

from handrank.cli.main import main

if __name__ == "__main__":
    main()

"""The instruments and scores behind scripts/make-sounds."""

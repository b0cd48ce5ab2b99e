"""Scores for predictions, and simulators whose truth is known."""

from .metrics import brier_score, concordance, integrated_brier_score

__all__ = ["brier_score", "concordance", "integrated_brier_score"]

"""Scores for predictions, and simulators whose truth is known."""

from .dependent import copula_brier_score, copula_concordance, copula_integrated_brier_score
from .metrics import brier_score, concordance, held_out_log_likelihood, integrated_brier_score, log_likelihood_score
from .simulate import simulate_copula, simulate_reduction_design, simulate_times, simulate_tree_design

__all__ = [
    "brier_score",
    "concordance",
    "copula_brier_score",
    "copula_concordance",
    "copula_integrated_brier_score",
    "held_out_log_likelihood",
    "integrated_brier_score",
    "log_likelihood_score",
    "simulate_copula",
    "simulate_reduction_design",
    "simulate_times",
    "simulate_tree_design",
]

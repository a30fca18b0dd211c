"""The ids of the core's theorems on which proofs from Shannon's inequalities rest."""

# Each tuple has those about H(X), H(X | Y), I(X;Y) and I(X;Y | Z).
NOT_NEGATIVE = (
    "entropy_is_not_negative",
    "conditional_entropy_is_not_negative",
    "information_is_not_negative",
    "conditional_information_is_not_negative",
)
ZERO_IFF = (
    "zero_entropy_iff_constant",
    "zero_conditional_entropy_iff_function",
    "zero_information_iff_independent",
    "zero_conditional_information_iff_independent",
)
# That I = 0 exactly if conditional probabilities agree, by whether they do so between two values
# and whether anything is given. These come later in the core, and the method can do without them.
AGREE_IFF = {
    (False, False): "zero_information_iff_conditionals_are_the_marginal",
    (False, True): "zero_conditional_information_iff_conditionals_forget",
    (True, False): "zero_information_iff_conditionals_agree",
    (True, True): "zero_conditional_information_iff_conditionals_agree",
}
MARGINAL, SIZE_BOUND = "marginal_is_a_distribution", "entropy_is_at_most_log_size"
BASIS = (MARGINAL, SIZE_BOUND, *NOT_NEGATIVE, *ZERO_IFF)

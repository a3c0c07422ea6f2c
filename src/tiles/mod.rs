//! Boards, links, shifts, the dealer and the solver.

"""The evaluation that master plays by: a small network, learned from self-play."""

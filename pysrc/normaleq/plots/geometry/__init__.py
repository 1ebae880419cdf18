"""The Geometry tab: the SSE over the coefficients, and the fit as a projection."""

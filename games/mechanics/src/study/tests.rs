//! Columns, units and findings.

package clavail.defs;

import clavail.source.Name;

/** One BUILTIN or TARGET_BUILTIN row. */
public record Builtin(Name name, String typeString, String attributes, boolean targetSpecific) {}

"""What the calculator page asks, and the answers. web/src/engine/protocol.ts has the same types."""

"""PathLight's runner, blocks and corridors."""

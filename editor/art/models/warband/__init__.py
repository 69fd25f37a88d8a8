"""The heroes, enemies, bosses and spells that Last Survivors adds to those of the wasteland."""

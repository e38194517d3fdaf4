"""What the commands that start the bot share."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from keyforge_bot.settings import Settings


def settings_or_exit() -> Settings:
    from pydantic import ValidationError

    from keyforge_bot.settings import Settings, explain

    try:
        return Settings()
    except ValidationError as error:
        sys.exit(explain(error))
    except OSError as error:
        sys.exit(f"The settings cannot be read: {error}")

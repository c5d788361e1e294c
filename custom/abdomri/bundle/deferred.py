"""Lists that are made when first used, since MONAI builds a config's objects just to check it, with no data at hand."""

import pkgutil
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any


class Deferred(Sequence):
    """The list that `function`, or the function of that dotted name, returns for `arguments`."""

    def __init__(self, function: Callable[..., list] | str, **arguments: Any) -> None:
        self.function = pkgutil.resolve_name(function) if isinstance(function, str) else function
        self.arguments = arguments

    @cached_property
    def _items(self) -> list:
        return self.function(**self.arguments)

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

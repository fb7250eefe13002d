"""The two ways that we compile a function. Importing this module imports numba."""

import contextlib
import functools
import pickle
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar, cast

from numba import njit
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.runtime.nrt import rtsys
from numba.core.serialize import dumps
from numba.extending import register_jitable

from game.engine.jitcache import folder_of, shipped_folder
from game.engine.warmup import is_being_compiled, wait_for_compiler

P = ParamSpec("P")
R = TypeVar("R")


def helper(function: Callable[P, R]) -> Callable[P, R]:
    """A function that is inlined into kernels. It counts no references, so it makes no arrays."""
    register_jitable(forceinline=True, error_model="numpy", _nrt=False)(function)
    return function


class Kernel(Generic[P, R]):
    """A compiled function for Python to call. It is kept on disk, and lets other threads run."""

    def __init__(self, function: Callable[P, R]) -> None:
        self.compiled = _dispatcher(function, _MendingCache)
        self.shipped = _dispatcher(function, _ShippedCache) if shipped_folder() else None
        functools.update_wrapper(self, function)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        if not self.compiled.overloads:
            if self.shipped and is_being_compiled(self.__module__):
                return cast(R, self.shipped(*args, **kwargs))
            wait_for_compiler(self.__module__)
        return cast(R, self.compiled(*args, **kwargs))

    def ship(self) -> None:
        """Put what has just been compiled into the shipped folder."""
        assert self.shipped
        for signature, code in self.compiled.overloads.items():
            self.shipped._cache.ship(signature, code)

    def lacks_shipped_code(self) -> bool:
        """Whether a copy that should have it could not load it, for the types used so far."""
        return self.shipped is not None and not all(
            self.shipped._cache.load_overload(signature, self.shipped.targetctx)
            for signature in self.compiled.overloads
        )


def _dispatcher(function: Callable[..., object], cache: type[FunctionCache]) -> Any:
    dispatcher: Any = njit(nogil=True, error_model="numpy")(function)
    dispatcher._cache = cache(function)
    return dispatcher


kernel = Kernel


class _Locator:
    """Tells numba where a kernel is kept; the names are numba's."""

    def __init__(self, function: Callable[..., object], file: str) -> None:
        self._folder, self._py_file = self.folder_for(function.__module__), file

    @staticmethod
    def folder_for(module: str) -> Path:
        return folder_of(module)

    @classmethod
    def from_function(cls, function: Callable[..., object], file: str) -> "_Locator":
        return cls(function, file)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return self._folder.name

    def get_disambiguator(self) -> str:
        return "kernel"


class _CheckedCode(CompileResultCacheImpl):
    """Machine code with a checksum, since one wrong byte in it would crash the program."""

    _locator_classes = [_Locator]  # noqa: RUF012

    def reduce(self, compiled: object) -> tuple[int, bytes]:
        code = dumps(super().reduce(compiled))
        return zlib.crc32(code), code

    def rebuild(self, context: object, stored: tuple[int, bytes]) -> object:
        checksum, code = stored
        if zlib.crc32(code) != checksum:
            raise ValueError("damaged kernel")
        return super().rebuild(context, pickle.loads(code))  # numba's own format for its cache


class _MendingCache(FunctionCache):
    """A cache that is damaged or cannot be written costs a compilation, and nothing more."""

    _impl_class = _CheckedCode

    def load_overload(self, signature: object, context: object) -> object:
        # numba's own method first loads the whole compiler, which stored code can do without.
        rtsys.initialize(context)
        try:
            return self._load_overload(signature, context)
        except Exception:  # damaged bytes can raise anything
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(signature, compiled)


class _ShippedLocator(_Locator):
    @staticmethod
    def folder_for(module: str) -> Path:
        folder = shipped_folder()
        assert folder
        return folder / module.rpartition(".")[2]


class _ShippedCode(_CheckedCode):
    _locator_classes = [_ShippedLocator]  # noqa: RUF012


class _ShippedCache(_MendingCache):
    """Code from the build's machine, which stands in while this machine's is being compiled."""

    _impl_class = _ShippedCode

    def _index_key(self, signature: object, codegen: object) -> object:
        """numba's own key names the processor too."""
        return signature

    def flush(self) -> None:
        """It is never mended."""

    def save_overload(self, signature: object, compiled: object) -> None:
        """Nor added to: the program does not write to its own folder."""

    def ship(self, signature: object, compiled: object) -> None:
        self._save_overload(signature, compiled)

"""Runs a check over many configurations and reports every failure."""

import multiprocessing
import sys
import traceback
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from toolchain import LeftOut


def _failure(check: Callable[..., None], case: tuple[Any, ...]) -> str | None:
    try:
        check(*case)
    except AssertionError as error:
        # A bare assert has no message, so its line must tell.
        return f"{check.__name__}{case}: {str(error) or traceback.format_exc()}"
    except Exception:
        return f"{check.__name__}{case}: {traceback.format_exc()}"
    except LeftOut:
        pass  # lit has been told.
    return None


def check_all(check: Callable[..., None], cases: Iterable[tuple[Any, ...]]) -> None:
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as pool:
        results = list(pool.map(partial(_failure, check), cases))
    assert results, f"{check.__name__} had nothing to check"
    failures = [result for result in results if result]
    print(f"{check.__name__}: {len(failures)} of {len(results)} failed")
    if failures:
        sys.exit("\n".join(failures[:40]))


def require_none(what: str, items: Iterable[Any]) -> None:
    listed = sorted(map(str, items))
    assert not listed, f"{len(listed)} {what}: {' '.join(listed[:25])}"

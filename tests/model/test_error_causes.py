from pnp.core.memory import is_lack_of_memory


def test_an_error_that_is_its_own_cause_is_no_lack_of_memory():
    error = ValueError("raised again from itself")
    error.__cause__ = error
    assert not is_lack_of_memory(error)


def test_a_lack_of_memory_is_found_behind_other_errors():
    error = ValueError()
    error.__cause__ = KeyError()
    error.__cause__.__context__ = MemoryError()
    assert is_lack_of_memory(error)

"""The certificates that the bot trusts."""

import ssl

import certifi


def trusted_certificates() -> ssl.SSLContext:
    """The system's certificates plus Mozilla's: a new Python on a Mac has none, and Windows fetches on demand.

    truststore would read the system's again for each connection, which on Linux stops every table for 30 ms.
    """
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context

"""Passing words on to other rooms."""

from bot.masking import mask_payload


def test_a_secret_is_masked_in_every_text_of_a_payload_and_names_are_kept():
    def payload(secret):
        return {
            "issue": {"title": f"Refused: {secret}", "body": f"DB_PASSWORD={secret}"},
            "comment": {"body": f"Try {secret} again", "user": {"login": "hunter2024"}},
            "changes": {"body": {"from": secret}},
        }

    assert mask_payload(payload("hunter2024")) == payload("[masked password]")

"""Statistical machine translation: models, the decoder, tuning and significance."""

-- The rules that a person has saved under a name. They belong to no server.
CREATE TABLE saved_rules (
    user_id BIGINT NOT NULL,
    folded TEXT NOT NULL,  -- The name, as it is compared.
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (user_id, folded)
);
